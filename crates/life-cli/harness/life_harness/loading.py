"""Runs a submission's files a statement at a time, so that a demo that fails or never ends costs nothing."""

from __future__ import annotations
import __future__

import ast
import builtins
import importlib.abc
import importlib.util
import os
import sys
import traceback
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from .graphics import Inert, is_graphics, star_imports
from .mending import BROKEN, Mender
from .meter import METER, Endless, Metered
from .surroundings import KEYBOARD

STATEMENT_WORK = 60_000
# It suits `int(input())` and `float(input())`, on which a definition may depend.
ANSWER_TO_A_DEMO = "5"
MAX_TEXT = 200


def is_unwritten(function: ast.FunctionDef) -> bool:
    """Whether it holds only what a teacher's skeleton does."""

    def is_placeholder(statement: ast.stmt) -> bool:
        if isinstance(statement, ast.Raise):
            return "NotImplemented" in ast.dump(statement)
        if isinstance(statement, ast.Return):
            return statement.value is None or getattr(statement.value, "value", 0) in (None, ...)
        is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        return is_text or isinstance(statement, ast.Pass)

    return all(map(is_placeholder, function.body))


def is_function(value: Any) -> bool:
    return callable(value) and not isinstance(value, Inert)


def imports_of_a_demo(tree: ast.Module) -> list[ast.stmt]:
    """Those under `if __name__ == "__main__"`, which the functions have whenever the pupil runs the file."""
    demos = (it for it in tree.body if isinstance(it, ast.If) and "__main__" in ast.dump(it.test))
    return [statement for demo in demos for statement in demo.body if isinstance(statement, ast.Import)]


class Loader(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """It also imports the submission's other files, and stands in for graphics libraries."""

    def __init__(self, skipped: list[str], announce: Callable[[str], None]) -> None:
        # A statement that hung or killed Python is left out of the next attempt.
        self.skipped = skipped
        self.announce = announce
        self.folder = os.getcwd()
        self.modules: list[ModuleType] = []
        self.sources: dict[str, list[str]] = {}
        self.unwritten: set[tuple[str, int]] = set()
        self.syntax_errors: list[SyntaxError] = []
        self.missing_modules: list[str] = []
        self.failed_definitions: dict[str, BaseException] = {}
        setattr(builtins, BROKEN, self.raise_syntax_error)

    def raise_syntax_error(self, index: int) -> None:
        raise self.syntax_errors[index]

    def find_spec(self, name: str, path: Sequence[str] | None, target: Any = None) -> ModuleSpec | None:
        own = os.path.join(self.folder, *name.split("."))
        for file in (own + ".py", os.path.join(own, "__init__.py")):
            if os.path.isfile(file) and not self.is_asked_by_a_library():
                return ModuleSpec(name, self, origin=file, is_package=os.path.isdir(own))
        if is_graphics(name):
            return ModuleSpec(name, self, is_package=True)
        return None

    def is_asked_by_a_library(self) -> bool:
        """A pupil's `random.py` or `copy.py` must not replace the one that a library wants."""
        files = (frame.f_code.co_filename for frame, _ in traceback.walk_stack(sys._getframe(2)))
        return next((file for file in files if "importlib" not in file), "") not in self.sources

    def create_module(self, spec: ModuleSpec) -> ModuleType | None:
        return None if spec.origin else Inert(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        if module.__spec__ and module.__spec__.origin:
            self.run(module, os.path.relpath(module.__spec__.origin, self.folder))

    def load_file(self, file: str) -> ModuleType:
        name = os.path.splitext(file)[0]
        module = importlib.util.module_from_spec(ModuleSpec(name, self, origin=file))
        sys.modules.setdefault(name, module)
        # After the libraries, for folders that have no `__init__.py`.
        sys.path.append(self.folder)
        KEYBOARD.answer = ANSWER_TO_A_DEMO
        self.run(module, file)
        KEYBOARD.answer = ""
        self.announce = lambda _place: None
        return module

    def run(self, module: ModuleType, file: str) -> None:
        module.__file__ = os.path.join(self.folder, file)
        self.modules.append(module)
        with open(module.__file__, encoding="utf-8", errors="replace") as stream:
            source = stream.read()
        self.sources[file] = source.split("\n")
        tree = ast.parse(Mender(source, file, self.syntax_errors).mended(), file)
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef) and is_unwritten(node):
                self.unwritten.add((file, min([node.lineno, *(it.lineno for it in node.decorator_list)])))
        vars(module).update(star_imports(tree))
        work_left = METER.left
        for statement in [*tree.body, *imports_of_a_demo(tree)]:
            place = f"{file}:{statement.lineno}"
            if place not in self.skipped:
                self.announce(place)
                self.run_statement(statement, vars(module), file)
        METER.left = work_left

    def run_statement(self, statement: ast.stmt, names: dict[str, Any], file: str) -> None:
        if isinstance(statement, ast.Import) and len(statement.names) > 1:
            for alias in statement.names:
                self.run_statement(ast.copy_location(ast.Import([alias]), statement), names, file)
            return
        definitions = {name: value for name, value in names.items() if self.is_own(value)}
        tree = ast.fix_missing_locations(Metered(file).visit(ast.Module([statement], [])))
        METER.left = STATEMENT_WORK
        try:
            # Annotations are not evaluated, so one that names a missing library does no harm.
            exec(compile(tree, file, "exec", __future__.annotations.compiler_flag), names)
        except BaseException as error:
            if isinstance(error, ModuleNotFoundError) and error.name:
                self.missing_modules.append(error.name)
            if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
                self.failed_definitions[statement.name] = error
        # A demo often reuses a function's name, as in `hauteur = 10`.
        names.update({name: value for name, value in definitions.items() if not is_function(names.get(name))})

    def is_own(self, value: Any) -> bool:
        code = getattr(value, "__code__", None)
        return isinstance(value, type) or (code is not None and code.co_filename in self.sources)

    def describe(self, error: BaseException) -> dict[str, Any]:
        """An error, and the last line of the submission that it went through."""
        frames = traceback.walk_tb(error.__traceback__)
        places = [(frame.f_code.co_filename, line) for frame, line in frames]
        message = str(error)
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno or 1))
            message = error.msg
        if isinstance(error, Endless) and error.loop:
            places.append(error.loop)
        place = None
        for file, line in places:
            if file in self.sources and line:
                text = "".join(self.sources[file][line - 1 : line])
                place = {"file": file, "line": line, "text": text.strip()[:MAX_TEXT]}
        return {"kind": type(error).__name__, "message": as_text(message), "place": place}

    def troubles(self) -> dict[str, Any]:
        return {
            "syntax_errors": [self.describe(error) for error in self.syntax_errors],
            "missing_modules": sorted(set(self.missing_modules)),
        }


def as_text(text: str, most: int = MAX_TEXT) -> str:
    """Short, and without the lone surrogates that JSON cannot carry."""
    shown = text if len(text) <= most else text[:most] + "…"
    return shown.encode("utf-8", "replace").decode()
