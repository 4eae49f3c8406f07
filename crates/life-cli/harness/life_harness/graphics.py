"""Graphics libraries that accept anything and open no window."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterator
from types import ModuleType
from typing import Any

LIBRARIES = {
    *("tkinter", "Tkinter", "turtle", "pygame", "matplotlib", "pylab", "pyxel", "curses"),
    *("PyQt5", "PyQt6", "PySide6", "IPython", "kandinsky", "fltk", "upemtk", "p5"),
}
ARITHMETIC = ["add", "sub", "mul", "truediv", "floordiv", "mod", "or"]


class Inert(ModuleType):
    """Stands for a graphics library, and for all that is taken from it."""

    def __init__(self, name: str = "inert") -> None:
        super().__init__(name)
        self.__path__: list[str] = []

    def __getattr__(self, name: str) -> Inert:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_arguments: Any, **_named: Any) -> Inert:
        return self

    def __index__(self) -> int:
        return 1

    def __iter__(self) -> Iterator[Any]:
        return iter(())

    def __mro_entries__(self, _bases: Any) -> tuple[type, ...]:
        return ()


for operation in ["getitem", "setitem", "neg", *ARITHMETIC, *("r" + name for name in ARITHMETIC)]:
    setattr(Inert, f"__{operation}__", Inert.__call__)


def is_graphics(module: str) -> bool:
    return module.split(".")[0] in LIBRARIES


def star_imports(tree: ast.Module) -> dict[str, Inert]:
    """What `from turtle import *` gives is not known, so it gives every name that the file reads."""
    nodes = list(ast.walk(tree))
    stars = (node for node in nodes if isinstance(node, ast.ImportFrom) and node.names[0].name == "*")
    if not any(is_graphics(star.module or "") for star in stars):
        return {}
    names = {node.id for node in nodes if isinstance(node, ast.Name) and not node.id.startswith("_")}
    return {name: Inert(name) for name in names - vars(builtins).keys()}
