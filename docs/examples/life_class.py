"""A right answer to the exercise with a class. A cell is i, j: its row, then its column."""

import itertools
import random
import time

Grid = list[list[bool]]


def load_pattern(filename: str) -> Grid:
    with open(filename) as file:
        return [[mark == "O" for mark in line.strip()] for line in file if not line.startswith("!")]


class Life:
    def __init__(self, h: int, w: int) -> None:
        self.height = h
        self.width = w
        self.world = [[False] * w for _ in range(h)]

    def init_random(self, frac: float = 0.5) -> None:
        for row in self.world:
            row[:] = [random.random() < frac for _ in row]

    def __str__(self) -> str:
        return "\n".join("".join(".#"[int(cell)] for cell in row) for row in self.world)

    def get(self, i: int, j: int) -> bool:
        return self.world[i % self.height][j % self.width]

    def count_neighbors(self, i: int, j: int) -> int:
        offsets = [(di, dj) for di in range(-1, 2) for dj in range(-1, 2) if di != 0 or dj != 0]
        return len([1 for di, dj in offsets if self.get(i + di, j + dj)])

    def evolve_cell(self, i: int, j: int) -> bool:
        return self.count_neighbors(i, j) in ((2, 3) if self.get(i, j) else (3,))

    def evolve(self) -> None:
        following = [list(row) for row in self.world]
        for i, j in itertools.product(range(self.height), range(self.width)):
            following[i][j] = self.evolve_cell(i, j)
        self.world[:] = following

    def show(self, nstep: int = 100) -> None:
        for _ in range(nstep) if nstep else itertools.count():
            self.evolve()
            print(self, end="\n\n")
            time.sleep(0.2)

    def dump(self, filename: str) -> None:
        with open(filename, "w") as file:
            print(str(self).replace("#", "O"), file=file)

    def load(self, filename: str) -> None:
        self.world = load_pattern(filename)
        self.height = len(self.world)
        self.width = len(self.world[0])

    def insert(self, pattern: Grid, i: int = 0, j: int = 0) -> None:
        for di, row in enumerate(pattern):
            for dj, cell in enumerate(row):
                self.world[(i + di) % self.height][(j + dj) % self.width] = cell
