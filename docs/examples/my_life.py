"""Reads a grid of # and . on standard input, and prints its next generation on a torus."""
import sys

grid = [[c == "#" for c in line] for line in sys.stdin.read().split()]
height, width = len(grid), len(grid[0])


def lives(x, y):
    around = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if (dx, dy) != (0, 0)]
    count = sum(grid[(y + dy) % height][(x + dx) % width] for dx, dy in around)
    return count == 3 or (count == 2 and grid[y][x])


for y in range(height):
    print("".join("#" if lives(x, y) else "." for x in range(width)))
