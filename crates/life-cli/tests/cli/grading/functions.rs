//! The exercise with functions.

use super::{FUNCTIONS, assert_marks};

const NEW_GRID: &str = "generer_grille(hauteur(grille), largeur(grille))";
const SKIP: &str = " if dx != 0 or dy != 0";
const RULE: &str = "((2, 3) if vivante else (3,))";
const COUNT: &str = "len(cases_voisines_vivantes(grille, x, y))";
const ROW_FIRST: [(&str, &str); 4] = [
    ("0 <= x < largeur", "0 <= y < largeur"),
    ("0 <= y < hauteur", "0 <= x < hauteur"),
    ("return grille[y][x]", "return grille[x][y]"),
    ("vivantes(grille, x, y))", "vivantes(grille, y, x))"),
];

#[test]
#[ignore = "needs Python"]
fn every_right_way_to_write_it_is_correct() {
    assert_marks(
        FUNCTIONS,
        &[
            (&ROW_FIRST, ""),
            (
                &[
                    ("[False] * largeur", "[0] * largeur"),
                    ("= voisines in", "= 1 * (voisines in"),
                    (RULE, "((2, 3) if vivante else (3,)))"),
                ],
                "",
            ),
            (&[("return [(x + dx, y + dy) for", "return [[x + dx, y + dy] for")], ""),
            (&[("return [case for", "return {case for"), ("*case)]", "*case)}")], ""),
            (&[("    for numero in", "    afficher(grille)\n    for numero in")], ""),
            (
                &[
                    ("        afficher(grille)\n", ""),
                    ("        grille = gen", "        afficher(grille)\n        grille = gen"),
                ],
                "",
            ),
            (&[("        print(\"|\")", "        print(\"|\")\n        print('+-' * len(ligne))")], ""),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn each_usual_mistake_is_named_where_it_is() {
    assert_marks(
        FUNCTIONS,
        &[
            (
                &[("[[False] * largeur for _ in range(hauteur)]", "[[False] * largeur] * hauteur")],
                "generer_grille=wrong+shared-rows ~animation ~generation_suivante",
            ),
            (
                &[(NEW_GRID, "[[False] * largeur(grille)] * hauteur(grille)")],
                "generation_suivante=wrong+shared-rows",
            ),
            (&[(NEW_GRID, "grille[:]")], "generation_suivante=wrong+in-place-update ~animation"),
            (
                &[(NEW_GRID, "grille"), ("    return suivante\n", "")],
                "generation_suivante=wrong+in-place-update",
            ),
            (
                &[("return suivante", "grille[:] = suivante\n    return grille")],
                "generation_suivante=wrong+modifies-argument",
            ),
            (&[("0 <= x <", "x <"), ("0 <= y <", "y <")], "est_valide=wrong+wrong-edges"),
            (&[("0 <= x <", "0 < x <")], "est_valide=wrong+wrong-edges"),
            (
                &[("x < largeur", "x <= largeur"), ("y < hauteur", "y <= hauteur")],
                "est_valide=wrong+wrong-edges",
            ),
            (&[("range(-1, 2)", "range(-1, 1)")], "cases_voisines=wrong+wrong-neighbours"),
            (&[("!= 0 or dy", "!= 0 and dy")], "cases_voisines=wrong+wrong-neighbours"),
            (&[(SKIP, "")], "cases_voisines=wrong+counts-itself"),
            (&[(RULE, "(2, 3)")], "generation_suivante=wrong+wrong-rule"),
            (
                &[(NEW_GRID, "generer_grille(largeur(grille), hauteur(grille))")],
                "generation_suivante=crash+swapped-axes",
            ),
            (
                &[("largeur for _ in range(hauteur)", "hauteur for _ in range(largeur)")],
                "generer_grille=wrong+swapped-axes",
            ),
            (&[("return len(grille[0])", "return len(grille)")], "largeur=wrong+swapped-axes"),
            (&ROW_FIRST[..2], "est_valide=wrong+swapped-axes"),
            (&ROW_FIRST[2..3], "est_vivante=crash+swapped-axes"),
            (&[("range(1, nb_gen + 1)", "range(1, nb_gen)")], "animation=wrong+wrong-generation"),
            (&[("grille = generation_suivante", "generation_suivante")], "animation=wrong+wrong-generation"),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn several_mistakes_get_several_diagnoses() {
    let by_hand = "sum(grille[v][u] for v in range(y - 1, y + 2) for u in range(x - 1, x + 2) if u < len(ligne) and v < len(grille))";
    assert_marks(
        FUNCTIONS,
        &[
            (
                &[(SKIP, ""), (NEW_GRID, "grille[:]")],
                "cases_voisines=wrong+counts-itself generation_suivante=wrong+in-place-update",
            ),
            (
                &[(SKIP, ""), ("range(-1, 2)", "range(-1, 1)")],
                "cases_voisines=wrong+counts-itself+wrong-neighbours",
            ),
            (
                &[(RULE, "(2, 3)"), (NEW_GRID, "grille[:]")],
                "generation_suivante=wrong+in-place-update+wrong-rule",
            ),
            (
                &[(COUNT, by_hand), (NEW_GRID, "grille[:]")],
                "generation_suivante=wrong+in-place-update+counts-itself+wrong-edges",
            ),
            (
                &[(RULE, "(2, 3)"), (NEW_GRID, "generer_grille(largeur(grille), hauteur(grille))")],
                "generation_suivante=crash+wrong-rule+swapped-axes",
            ),
            (
                &[
                    (SKIP, ""),
                    ("(hauteur: int, largeur: int)", "(largeur: int, hauteur: int)"),
                    (NEW_GRID, "generer_grille(largeur(grille), hauteur(grille))"),
                ],
                "cases_voisines=wrong+counts-itself generer_grille=wrong+swapped-axes",
            ),
            (&[&ROW_FIRST[..], &[(SKIP, "")]].concat(), "cases_voisines=wrong+counts-itself"),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn what_no_usual_mistake_explains_gets_no_diagnosis() {
    assert_marks(
        FUNCTIONS,
        &[
            (&[("= voisines in", "= (x, y) != (5, 2) and voisines in")], "generation_suivante=wrong"),
            (&[("= voisines in", "= False and voisines in")], "generation_suivante=wrong"),
            (&[(NEW_GRID, "generer_grille(hauteur(grille), hauteur(grille))")], "generation_suivante=crash"),
            (&[("\"|X\"", "\"|O\"")], "afficher=wrong ~animation"),
            (&[("< proba", "> proba")], "remplir=wrong"),
            (&[("< proba", "< proba if x == 0 else ligne[0]")], "remplir=wrong"),
            (&[("    return len(grille)\n", "    print(len(grille))\n")], "hauteur=wrong"),
        ],
    );
}
