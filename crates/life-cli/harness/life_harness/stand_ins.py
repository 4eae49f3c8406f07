"""Right functions, which replace a pupil's wrong ones while another function is judged."""

from __future__ import annotations

import contextlib
import random
import re
from types import CodeType
from typing import Any

Grid = Any
Cell = tuple[int, int]

AROUND = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
HEIGHTS = re.compile(r"_*(h|n?b?_?(rows?|lignes?|lines?)|height|haut(eur)?)$", re.IGNORECASE)
WIDTHS = re.compile(r"_*(w|n?b?_?(cols?|columns?|colonnes?)|width|larg(eur)?)$", re.IGNORECASE)


class ReadOnlyWorld(Exception):
    """No grid can be put into the object."""


def dead_grid(height: int, width: int) -> Grid:
    return [[False] * width for _ in range(height)]


def lives(is_alive: Any, count: int) -> bool:
    return count == 3 or (count == 2 and bool(is_alive))


class Functions:
    """`row_first` is how the submission reads `x, y`. The names of the parameters are the exercise's."""

    def __init__(self, row_first: bool) -> None:
        self.row_first = row_first

    def row_and_column(self, x: int, y: int) -> Cell:
        return (x, y) if self.row_first else (y, x)

    def generer_grille(self, hauteur: int, largeur: int) -> Grid:
        return dead_grid(hauteur, largeur)

    def largeur(self, grille: Grid) -> int:
        return len(grille[0])

    def hauteur(self, grille: Grid) -> int:
        return len(grille)

    def afficher(self, grille: Grid) -> None:
        for row in grille:
            print("|" + "|".join("X" if cell else " " for cell in row) + "|")

    def remplir(self, grille: Grid, proba: float) -> None:
        for row in grille:
            row[:] = [random.random() < proba for _ in row]

    def est_valide(self, grille: Grid, x: int, y: int) -> bool:
        row, column = self.row_and_column(x, y)
        return 0 <= row < len(grille) and 0 <= column < len(grille[0])

    def est_vivante(self, grille: Grid, x: int, y: int) -> Any:
        row, column = self.row_and_column(x, y)
        return grille[row][column]

    def cases_voisines(self, grille: Grid, x: int, y: int) -> list[Cell]:
        return [(x + dx, y + dy) for dx, dy in AROUND if self.est_valide(grille, x + dx, y + dy)]

    def cases_voisines_vivantes(self, grille: Grid, x: int, y: int) -> list[Cell]:
        return [cell for cell in self.cases_voisines(grille, x, y) if self.est_vivante(grille, *cell)]

    def generation_suivante(self, grille: Grid) -> Grid:
        def count(row: int, column: int) -> int:
            return len(self.cases_voisines_vivantes(grille, *self.row_and_column(row, column)))

        return [[lives(cell, count(y, x)) for x, cell in enumerate(row)] for y, row in enumerate(grille)]


class Methods:
    """Each takes the pupil's object first. `world` names the attribute that holds its grid."""

    def __init__(self, row_first: bool, world: str, own_init: Any) -> None:
        self.row_first = row_first
        self.world = world
        self.own_init = own_init

    def init(self, life: Any, h: int, w: int) -> None:
        # The pupil's own goes first, since the other methods may need what else it sets.
        with contextlib.suppress(Exception):
            self.own_init(life, h, w)
        for name in [*vars(life), *names_used_by(type(life))]:
            is_free = not hasattr(type(life), name)
            if is_free and (HEIGHTS.match(name) or WIDTHS.match(name)):
                setattr(life, name, h if HEIGHTS.match(name) else w)
        put(life, self.world, dead_grid(h, w))

    def init_random(self, life: Any, frac: float = 0.5) -> None:
        put(life, self.world, [[random.random() < frac for _ in row] for row in getattr(life, self.world)])

    def drawing(self, life: Any) -> str:
        return "\n".join("".join("#" if cell else "." for cell in row) for row in getattr(life, self.world))

    def get(self, life: Any, i: int, j: int) -> bool:
        grid = getattr(life, self.world)
        row, column = (i, j) if self.row_first else (j, i)
        return bool(grid[row % len(grid)][column % len(grid[0])])

    def count_neighbors(self, life: Any, i: int, j: int) -> int:
        return sum(self.get(life, i + di, j + dj) for di, dj in AROUND)

    def evolve_cell(self, life: Any, i: int, j: int) -> bool:
        return lives(self.get(life, i, j), self.count_neighbors(life, i, j))

    def evolve(self, life: Any) -> None:
        def after(y: int, x: int) -> bool:
            return self.evolve_cell(life, *((y, x) if self.row_first else (x, y)))

        grid = getattr(life, self.world)
        put(life, self.world, [[after(y, x) for x in range(len(row))] for y, row in enumerate(grid)])

    def insert(self, life: Any, pattern: Grid, i: int = 0, j: int = 0) -> None:
        top, left = (i, j) if self.row_first else (j, i)
        for y, row in enumerate(pattern):
            for x, cell in enumerate(row):
                getattr(life, self.world)[top + y][left + x] = cell

    @staticmethod
    def load_pattern(filename: str) -> Grid:
        with open(filename) as file:
            return [[c != "." for c in line.strip()] for line in file if not line.startswith("!")]


def names_used_by(owner: type) -> list[str]:
    """Among them are the attributes that its methods expect."""
    codes = [method.__code__ for method in vars(owner).values() if hasattr(method, "__code__")]
    for code in codes:
        codes.extend(inner for inner in code.co_consts if isinstance(inner, CodeType))
    return [name for code in codes for name in code.co_names]


def like(model: Any, grid: Grid) -> Grid:
    """The grid as a NumPy array, if the model is one."""
    if not hasattr(model, "dtype"):
        return grid
    array = model.__class__((len(grid), len(grid[0])), model.dtype)
    array[:] = grid
    return array


def put(life: Any, attribute: str, grid: Grid) -> None:
    world: Any = getattr(life, attribute, None)
    try:
        setattr(life, attribute, like(world, grid))
    except AttributeError:
        # It is a property with no setter. If it makes a new grid each time, none can be given to it.
        if getattr(life, attribute) is not world:
            raise ReadOnlyWorld(attribute) from None
        world[:] = grid
