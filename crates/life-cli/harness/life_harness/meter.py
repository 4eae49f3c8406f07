"""Stops endless loops by counting their turns, so that a verdict does not depend on the machine's load."""

from __future__ import annotations

import ast
from typing import Any

TICK = "__life_tick__"


class Endless(BaseException):
    """The work allowed is spent."""


class Meter:
    def __init__(self) -> None:
        self.left = 0

    def spend(self, work: int = 1) -> bool:
        # Once spent, every turn raises again, so even `except: pass` in a loop cannot go on.
        self.left -= work
        if self.left < 0:
            raise Endless
        return True


METER = Meter()


class Metered(ast.NodeTransformer):
    """Makes each turn of a loop, and each call, spend work."""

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
