"""Stops endless loops by counting their turns, so that a verdict does not depend on the machine's load."""

from __future__ import annotations

import ast
import contextlib
from collections.abc import Iterator
from typing import Any

TICK = "__life_tick__"
LOOP = "__life_loop__"
# A loop that has done less work than this is not to blame.
LONG_LOOP = 50_000


class Endless(BaseException):
    """The work allowed is spent."""

    loop: tuple[str, int] | None = None


class Meter:
    def __init__(self) -> None:
        self.left = 0

    def spend(self, work: int = 1) -> bool:
        # Once spent, every turn raises again, so even `except: pass` in a loop cannot go on.
        self.left -= work
        if self.left < 0:
            raise Endless
        return True

    @contextlib.contextmanager
    def loop(self, file: str, line: int) -> Iterator[None]:
        """The work runs out anywhere, so the blame goes to the innermost `while` that has run for long."""
        at_start = self.left
        try:
            yield
        except Endless as error:
            if error.loop is None and at_start - self.left > LONG_LOOP:
                error.loop = (file, line)
            raise


METER = Meter()


class Metered(ast.NodeTransformer):
    """Makes each turn of a loop, and each call, spend work."""

    def __init__(self, file: str) -> None:
        self.file = file

    def visit_While(self, node: ast.While) -> ast.AST:
        self.generic_visit(node)
        place: list[ast.expr] = [ast.Constant(self.file), ast.Constant(node.lineno)]
        loop = ast.withitem(ast.Call(ast.Name(LOOP, ast.Load()), place, []))
        return ast.copy_location(ast.With([loop], [node]), node)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        tick: Any = ast.Call(ast.Name(TICK, ast.Load()), [], [])
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, ast.copy_location(tick, node.iter))
        elif isinstance(node, (ast.For, ast.While, ast.FunctionDef)):
            has_docstring = isinstance(node, ast.FunctionDef) and ast.get_docstring(node) is not None
            statement = ast.Expr(tick)
            statement.lineno = statement.end_lineno = node.lineno
            statement.col_offset = statement.end_col_offset = node.col_offset
            node.body.insert(int(has_docstring), statement)
        return node
