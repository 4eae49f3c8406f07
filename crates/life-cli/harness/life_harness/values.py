"""Turns what a submission returns into plain data."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable
from typing import Any

from .loading import as_text
from .surroundings import MAX_PRINTED

MAX_ITEMS = 200
MAX_DEPTH = 2
MAX_NUMBER = 1 << 50


def plain(value: Any, depth: int = 0) -> Any:
    """Lists for all that can be iterated, and an empty object for what has no plain form."""
    if hasattr(value, "dtype"):
        value = value.tolist()
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, str):
        return as_text(value, MAX_PRINTED if depth == 0 else MAX_ITEMS)
    if isinstance(value, (int, float)):
        is_whole = abs(value) < MAX_NUMBER and math.isfinite(value) and value == int(value)
        return int(value) if is_whole else {}
    if isinstance(value, Iterable) and not isinstance(value, dict) and depth < MAX_DEPTH:
        return [plain(item, depth + 1) for item in itertools.islice(value, MAX_ITEMS)]
    return {}


def shown(value: Any) -> str:
    try:
        return as_text(" ".join(repr(value).split()))
    except Exception:
        return type(value).__name__


def shares_rows(grid: Any) -> bool:
    rows = [row for row in grid if isinstance(row, list)] if isinstance(grid, (list, tuple)) else []
    return len(set(map(id, rows))) < len(rows)
