"""Calls a submission's functions, and says what each call did."""

from __future__ import annotations

import contextlib
import inspect
import io
import os
import random
import sys
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any

from .loading import Loader, as_text, is_function
from .meter import METER, Endless
from .stand_ins import Functions, Methods, like, put
from .surroundings import MAX_PRINTED, SCREEN
from .values import plain, shares_rows, shown

CALL_WORK = 2_000_000
# For a call that should never end. It is enough for over 100 generations of a small grid.
FOR_EVER_WORK = 250_000
FILE = "life-grade.cells"
# The roles that are no method.
CLASS, WORLD, LOAD_PATTERN = "Life", "world", "load_pattern"
DRAW = "__str__"
PRINTING = {"afficher", "animation", DRAW, "show"}
STAND_IN_NAMES = {"__init__": "init", DRAW: "drawing"}
ABSENT = object()


def as_method(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda life, *arguments, **named: function(life, *arguments, **named)


def is_grid(value: Any) -> bool:
    is_nested = isinstance(value, list) and any(isinstance(row, list) for row in value)
    return is_nested or len(getattr(value, "shape", ())) == 2


class Subject:
    """A loaded submission. `names` gives the name that each role has in it."""

    def __init__(self, module: ModuleType, loader: Loader, names: dict[str, str]) -> None:
        self.module = module
        self.loader = loader
        self.names = names
        self.life: Any = getattr(module, names[CLASS], None) if CLASS in names else None
        self.world = self.find_world()
        # `print` and `str` fall back on `__repr__`.
        if names.get(DRAW) == DRAW and not self.own(DRAW) and loader.is_own(self.life.__repr__):
            self.names = {**names, DRAW: "__repr__"}
        quiet = (self.own(role) for role in self.roles() if role not in PRINTING)
        SCREEN.muted = {function.__code__ for function in quiet if hasattr(function, "__code__")}

    def roles(self) -> list[str]:
        return [role for role in self.names if role not in (CLASS, WORLD)]

    def is_method(self, role: str) -> bool:
        return CLASS in self.names and role != LOAD_PATTERN

    def own(self, role: str) -> Any:
        """The pupil's function for a role, or `None`."""
        name = self.names[role]
        found: Any = getattr(self.life if self.is_method(role) else self.module, name, None)
        is_in_no_class = self.is_method(role) and not isinstance(self.life, type)
        if is_in_no_class or not is_function(found) or found is getattr(object, name, None):
            return None
        code = getattr(inspect.unwrap(found), "__code__", None)
        return None if code and (code.co_filename, code.co_firstlineno) in self.loader.unwritten else found

    def failure(self, role: str) -> BaseException | None:
        """Why its definition could not be run."""
        name = self.names[CLASS if self.is_method(role) else role]
        is_defined = is_function(getattr(self.module, name, None))
        return None if is_defined else self.loader.failed_definitions.get(name)

    def find_world(self) -> str:
        """If the grid has another name than it should, that is one mistake, and the methods may be right."""
        name = self.names.get(WORLD, WORLD)
        METER.left = CALL_WORK
        with contextlib.suppress(BaseException):
            life = self.life(3, 4)
            if not hasattr(life, name):
                return next(str(key) for key, value in vars(life).items() if is_grid(value))
        return name

    def contents(self) -> dict[str, Any]:
        owners = [self.module, *([self.life] if isinstance(self.life, type) else [])]
        names = [name for owner in owners for name, value in vars(owner).items() if self.loader.is_own(value)]
        methods = (self.names[role] for role in self.roles() if self.is_method(role))
        return {
            "roles": [role for role in self.roles() if self.own(role) or self.failure(role)],
            "names": names,
            "outside_class": [name for name in methods if self.loader.is_own(vars(self.module).get(name))],
        }

    @contextlib.contextmanager
    def standing_in(self, roles: list[str], row_first: bool) -> Iterator[None]:
        """Puts a right function in the place of each role, wherever the submission looks it up."""
        functions = Functions(row_first)
        methods = Methods(row_first, self.world, getattr(self.life, "__init__", None))
        replaced: list[tuple[Any, str, Any]] = []
        for role in roles:
            right = getattr(
                methods if CLASS in self.names else functions, STAND_IN_NAMES.get(role, role), None
            )
            name = self.names[role]
            if self.is_method(role):
                owners: list[Any] = [self.life] if isinstance(self.life, type) else []
                right = right and as_method(right)
            else:
                own = vars(self.module).get(name, ABSENT)
                owners = [it for it in self.loader.modules if vars(it).get(name, ABSENT) is own]
            for owner in owners if right else []:
                replaced.append((owner, name, vars(owner).get(name, ABSENT)))
                setattr(owner, name, right)
        yield
        for owner, name, before in replaced:
            if before is ABSENT:
                delattr(owner, name)
            else:
                setattr(owner, name, before)

    def call_all(self, role: str, calls: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
        """Stops after an outcome that would be as slow to get again."""
        for call in calls:
            outcome = self.call(role, call)
            yield outcome
            if outcome.get("error", {}).get("kind") in ("Endless", "MemoryError", "RecursionError"):
                return

    def call(self, role: str, call: dict[str, Any]) -> dict[str, Any]:
        random.seed(0)
        if "numpy.random" in sys.modules:
            sys.modules["numpy.random"].seed(0)
        os.chdir(self.loader.folder)
        METER.left = FOR_EVER_WORK if call["for_ever"] else CALL_WORK
        printed = SCREEN.kept = io.StringIO() if role in PRINTING else None
        outcome: dict[str, Any] = {}
        try:
            outcome = self.attempt(role, call)
            # The function may have caught the exception that stopped it.
            METER.spend(0)
        except BaseException as error:
            stopped = error if METER.left >= 0 or isinstance(error, Endless) else Endless()
            METER.left = CALL_WORK
            outcome = {"error": self.loader.describe(stopped)}
        return {**outcome, "printed": as_text(printed.getvalue(), 2 * MAX_PRINTED) if printed else ""}

    def attempt(self, role: str, call: dict[str, Any]) -> dict[str, Any]:
        failure = self.failure(role)
        if failure:
            raise failure
        grid = call["grid"] and [[cell == "#" for cell in row] for row in call["grid"]]
        life = None
        if role == "__init__":
            life = self.life(*call["arguments"])
            return self.outcome(None, getattr(life, self.names[WORLD], None))
        if self.is_method(role):
            life = self.life(len(grid), len(grid[0]))
            put(life, self.world, grid)
        function = getattr(life if self.is_method(role) else self.module, self.names[role])
        first = [grid] if grid and life is None else []
        arguments = [self.argument(argument, life) for argument in call["arguments"]]
        returned = function(*first, *arguments)
        for _ in range(call["repeats"]):
            returned = function(*([returned] if first else []), *arguments)
        # A class may load a file into a new object.
        if isinstance(self.life, type) and isinstance(returned, self.life):
            returned = getattr(returned, self.world)
        return self.outcome(returned, grid if life is None else getattr(life, self.world))

    def argument(self, argument: Any, life: Any) -> Any:
        """A number, or else `{"file": text}`, `{"pattern": rows}` or `{"loaded": text}`."""
        if not isinstance(argument, dict):
            return argument
        ((kind, value),) = argument.items()
        if kind == "pattern":
            return like(getattr(life, self.world), [[cell == "#" for cell in row] for row in value])
        with open(FILE, "w", encoding="utf-8") as file:
            file.write(value)
        return FILE if kind == "file" else getattr(self.module, self.names[LOAD_PATTERN])(FILE)

    def outcome(self, returned: Any, grid: Any) -> dict[str, Any]:
        saved = ""
        if os.path.exists(FILE):
            with open(FILE, encoding="utf-8", errors="replace") as file:
                saved = file.read(MAX_PRINTED)
            os.remove(FILE)
        return {
            "returned": plain(returned),
            "shown": shown(returned),
            "grid": plain(grid),
            "shares_rows": shares_rows(returned if isinstance(returned, list) else grid),
            "saved": saved,
        }
