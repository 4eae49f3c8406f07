"""A right answer to the exercise with functions. A cell is x, y: its column, then its row."""

import random

Grille = list[list[bool]]
Case = tuple[int, int]


def generer_grille(hauteur: int, largeur: int) -> Grille:
    return [[False] * largeur for _ in range(hauteur)]


def largeur(grille: Grille) -> int:
    return len(grille[0])


def hauteur(grille: Grille) -> int:
    return len(grille)


def afficher(grille: Grille) -> None:
    for ligne in grille:
        for case in ligne:
            print("|X" if case else "| ", end="")
        print("|")


def remplir(grille: Grille, proba: float) -> None:
    for ligne in grille:
        for x in range(len(ligne)):
            ligne[x] = random.random() < proba


def est_valide(grille: Grille, x: int, y: int) -> bool:
    dans_la_largeur = 0 <= x < largeur(grille)
    dans_la_hauteur = 0 <= y < hauteur(grille)
    return dans_la_largeur and dans_la_hauteur


def est_vivante(grille: Grille, x: int, y: int) -> bool:
    return grille[y][x]


def cases_voisines(grille: Grille, x: int, y: int) -> list[Case]:
    decalages = [(dx, dy) for dx in range(-1, 2) for dy in range(-1, 2) if dx != 0 or dy != 0]
    return [(x + dx, y + dy) for dx, dy in decalages if est_valide(grille, x + dx, y + dy)]


def cases_voisines_vivantes(grille: Grille, x: int, y: int) -> list[Case]:
    return [case for case in cases_voisines(grille, x, y) if est_vivante(grille, *case)]


def generation_suivante(grille: Grille) -> Grille:
    suivante = generer_grille(hauteur(grille), largeur(grille))
    for y, ligne in enumerate(grille):
        for x, vivante in enumerate(ligne):
            voisines = len(cases_voisines_vivantes(grille, x, y))
            suivante[y][x] = voisines in ((2, 3) if vivante else (3,))
    return suivante


def animation(grille: Grille, nb_gen: int) -> None:
    for numero in range(1, nb_gen + 1):
        grille = generation_suivante(grille)
        print("Génération", numero)
        afficher(grille)
