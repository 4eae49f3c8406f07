//! The classic mistakes in a first Life program, and the advice for each.

use crate::rule::Counts;
use crate::{Rule, Text, text};

/// A kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mistake {
    /// Cells are changed while their neighbours still need the old value.
    InPlaceUpdate,
    /// A live cell is counted among its own neighbours.
    CountsItself,
    /// The edges wrap when they should not, or the reverse, or are skipped.
    WrongEdges,
    /// Rows and columns are exchanged.
    SwappedAxes,
    /// A neighbour count is on the wrong side of a threshold.
    WrongRule,
    /// A generation too many or too few.
    WrongGeneration,
}

impl Mistake {
    /// `in-place-update`, `counts-itself`, `wrong-edges`, `swapped-axes`, `wrong-rule` or `wrong-generation`.
    pub fn name(self) -> &'static str {
        match self {
            Mistake::InPlaceUpdate => "in-place-update",
            Mistake::CountsItself => "counts-itself",
            Mistake::WrongEdges => "wrong-edges",
            Mistake::SwappedAxes => "swapped-axes",
            Mistake::WrongRule => "wrong-rule",
            Mistake::WrongGeneration => "wrong-generation",
        }
    }
}

/// A mistake that reproduces an answer exactly.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// Its kind.
    pub mistake: Mistake,
    /// What went wrong and how to mend it.
    pub advice: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edges {
    Dead,
    Wrapped,
    WrappedAcross,
    WrappedDown,
    /// Index -1 is the last cell, as in Python, but nothing lies past the last.
    NegativeIndex,
    /// One flat array, in which a row's end touches the next row's start.
    Flat,
    /// The same, and the array's end touches its start.
    FlatWrapped,
    Clamped,
    /// Dead edges, tested with `0 < x`.
    FirstIgnored,
    BorderKept,
    BorderCleared,
}

/// The order in which a program's two loops visit the cells.
#[derive(Clone, Copy, Debug)]
pub(super) enum Order {
    ByRows,
    ByColumns,
}

/// One way to get it wrong.
#[derive(Clone, Debug)]
pub(super) enum Flaw {
    InPlace(Order),
    CountsItself,
    Edges(Edges),
    SwappedAxes,
    GenerationTooFew,
    GenerationTooMany,
    Rule(Rule),
}

impl Flaw {
    /// The likeliest first, since a small grid may fit several.
    pub(super) fn all(rule: &Rule) -> Vec<Flaw> {
        let mut flaws = vec![
            Flaw::InPlace(Order::ByRows),
            Flaw::InPlace(Order::ByColumns),
            Flaw::CountsItself,
            Flaw::Edges(Edges::Dead),
            Flaw::Edges(Edges::Wrapped),
            Flaw::GenerationTooFew,
            Flaw::GenerationTooMany,
            Flaw::SwappedAxes,
            Flaw::Edges(Edges::NegativeIndex),
            Flaw::Edges(Edges::WrappedAcross),
            Flaw::Edges(Edges::WrappedDown),
            Flaw::Edges(Edges::BorderKept),
            Flaw::Edges(Edges::BorderCleared),
            Flaw::Edges(Edges::Flat),
            Flaw::Edges(Edges::FlatWrapped),
            Flaw::Edges(Edges::Clamped),
            Flaw::Edges(Edges::FirstIgnored),
        ];
        flaws.extend(
            wrong_thresholds(rule.nearest_totalistic()).into_iter().map(Rule::totalistic).map(Flaw::Rule),
        );
        flaws
    }

    pub(super) fn diagnosis(&self) -> Diagnosis {
        let (mistake, advice) = match self {
            Flaw::InPlace(_) => (
                Mistake::InPlaceUpdate,
                text!(
                    "The grid is updated in place, so later cells see their neighbours' new values. Read from the old grid and write to a new one.",
                    "La grille est modifiée sur place : les cellules suivantes voient les nouvelles valeurs de leurs voisines. Lisez l'ancienne grille et écrivez dans une nouvelle."
                ),
            ),
            Flaw::CountsItself => (
                Mistake::CountsItself,
                text!(
                    "A live cell counts itself among its neighbours. Skip the offset 0,0.",
                    "Une cellule vivante se compte parmi ses voisines. Sautez le décalage 0,0."
                ),
            ),
            Flaw::Edges(edges) => (Mistake::WrongEdges, edges.advice()),
            Flaw::SwappedAxes => (
                Mistake::SwappedAxes,
                text!(
                    "Rows and columns are swapped. x is the column and y the row, so a cell is grid[y][x].",
                    "Les lignes et les colonnes sont échangées. x est la colonne et y la ligne : une cellule est grille[y][x]."
                ),
            ),
            Flaw::GenerationTooMany => (
                Mistake::WrongGeneration,
                text!("It is one generation too many.", "C'est une génération de trop."),
            ),
            Flaw::GenerationTooFew => (
                Mistake::WrongGeneration,
                text!(
                    "It is one generation too few. Is the new grid the one that is printed?",
                    "Il manque une génération. Est-ce bien la nouvelle grille qui est affichée ?"
                ),
            ),
            Flaw::Rule(rule) => (
                Mistake::WrongRule,
                text!(
                    "A threshold is wrong: this is the rule {rule} (B lists the neighbour counts for a birth, S those for survival).",
                    "Un seuil est faux : c'est la règle {rule} (B donne les nombres de voisines pour naître, S ceux pour survivre)."
                ),
            ),
        };
        Diagnosis { mistake, advice }
    }
}

/// The rules that a slip in one comparison makes of the right one, nearest first.
fn wrong_thresholds(right: Counts) -> Vec<Counts> {
    let Counts { birth, survival } = right;
    let ranges = || (0..=8).flat_map(|low| (low..=8).map(move |high| (2u16 << high) - (1 << low)));
    // One count more or fewer, or any range of counts.
    let near = |counts: u16| (0..=8).map(move |count| counts ^ 1 << count).chain(ranges());
    let mut rules: Vec<Counts> = near(birth).map(|birth| Counts { birth, survival }).collect();
    rules.extend(near(survival).map(|survival| Counts { birth, survival }));
    rules.push(Counts { birth: survival, survival: birth });
    // In `count == 3 or (count == 2 and alive)`, the first test is for survival too.
    rules.extend(near(birth).map(|wrong| Counts { birth: wrong, survival: wrong | (survival & !birth) }));
    rules.sort_by_key(|wrong| (wrong.birth ^ birth).count_ones() + (wrong.survival ^ survival).count_ones());
    rules
}

impl Edges {
    fn advice(self) -> Text {
        match self {
            Edges::Dead => text!(
                "The edges are treated as dead, but this grid wraps round. Take coordinates modulo the width and height, or check with --topology bounded.",
                "Les bords sont traités comme morts, alors que cette grille se referme. Prenez les coordonnées modulo la largeur et la hauteur, ou vérifiez avec --topology bounded."
            ),
            Edges::Wrapped => text!(
                "The edges wrap round, but on this grid they should not. Skip neighbours outside the grid, or check with --topology torus.",
                "Les bords se rejoignent, alors qu'ils ne le devraient pas. Ignorez les voisines hors de la grille, ou vérifiez avec --topology torus."
            ),
            Edges::WrappedAcross => text!(
                "Only the left and right edges wrap round.",
                "Seuls les bords gauche et droit se rejoignent."
            ),
            Edges::WrappedDown => text!(
                "Only the top and bottom edges wrap round.",
                "Seuls les bords haut et bas se rejoignent."
            ),
            Edges::NegativeIndex => text!(
                "Only the top and left edges wrap round. In Python, index -1 is the last item, not an error.",
                "Seuls les bords haut et gauche rejoignent le bord opposé. En Python, l'indice -1 désigne le dernier élément, sans erreur."
            ),
            Edges::Flat | Edges::FlatWrapped => text!(
                "The end of each row touches the start of the next. Handle x and y before making one index of them.",
                "La fin de chaque ligne touche le début de la suivante. Traitez x et y avant d'en faire un seul indice."
            ),
            Edges::Clamped => text!(
                "Neighbours past an edge are replaced by the nearest cell, which is then counted twice.",
                "Les voisines hors de la grille sont remplacées par la cellule la plus proche, qui compte alors deux fois."
            ),
            Edges::FirstIgnored => text!(
                "The first row and column are never counted as neighbours. The test is 0 <= x, not 0 < x.",
                "La première ligne et la première colonne ne sont jamais comptées comme voisines. Le test est 0 <= x, et non 0 < x."
            ),
            Edges::BorderKept | Edges::BorderCleared => text!(
                "The cells on the border are never computed. Let the loops cover the first and last rows and columns.",
                "Les cellules du bord ne sont jamais calculées. Les boucles doivent couvrir les premières et dernières lignes et colonnes."
            ),
        }
    }
}
