//! The kinds of mistakes in a first Life program.

use crate::{Text, text};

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
    /// Every row of a grid is the same list.
    SharedRows,
    /// Other cells than the eight around are counted.
    WrongNeighbours,
    /// A function changes the grid that it should only read.
    ModifiesArgument,
}

impl Mistake {
    /// `in-place-update`, `counts-itself`, `wrong-edges`, `swapped-axes`, `wrong-rule`, `wrong-generation`,
    /// `shared-rows`, `wrong-neighbours` or `modifies-argument`.
    pub fn name(self) -> &'static str {
        match self {
            Mistake::InPlaceUpdate => "in-place-update",
            Mistake::CountsItself => "counts-itself",
            Mistake::WrongEdges => "wrong-edges",
            Mistake::SwappedAxes => "swapped-axes",
            Mistake::WrongRule => "wrong-rule",
            Mistake::WrongGeneration => "wrong-generation",
            Mistake::SharedRows => "shared-rows",
            Mistake::WrongNeighbours => "wrong-neighbours",
            Mistake::ModifiesArgument => "modifies-argument",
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

impl Mistake {
    /// With advice that holds for any mistake of this kind.
    #[doc(hidden)]
    pub fn diagnosis(self) -> Diagnosis {
        self.advising(match self {
            Mistake::InPlaceUpdate => text!(
                "The grid is updated in place, so later cells see their neighbours' new values. Read from the old grid and write to a new one: a copy must copy each row too.",
                "La grille est modifiée sur place : les cellules suivantes voient les nouvelles valeurs de leurs voisines. Lisez l'ancienne grille et écrivez dans une nouvelle : une copie doit aussi copier chaque ligne."
            ),
            Mistake::CountsItself => text!(
                "A live cell counts itself among its neighbours. Skip the offset 0,0.",
                "Une cellule vivante se compte parmi ses voisines. Sautez le décalage 0,0."
            ),
            Mistake::WrongEdges => text!(
                "The edges are not all treated as they should be.",
                "Les bords ne sont pas tous traités comme il faut."
            ),
            Mistake::SwappedAxes => text!(
                "Rows and columns are swapped. In grid[a][b], a is the row, which goes with the height, and b is the column, which goes with the width.",
                "Les lignes et les colonnes sont échangées. Dans grille[a][b], a est la ligne, qui va avec la hauteur, et b est la colonne, qui va avec la largeur."
            ),
            Mistake::WrongRule => text!("A threshold is wrong.", "Un seuil est faux."),
            Mistake::WrongGeneration => text!(
                "The generations are right, but there are too many or too few.",
                "Les générations sont justes, mais il y en a trop ou pas assez."
            ),
            Mistake::SharedRows => text!(
                "All the rows are one and the same list, as in [[False] * w] * h, so a change to one shows in all. Make a new list for each row.",
                "Toutes les lignes sont une seule et même liste, comme dans [[False] * l] * h : en modifier une les modifie toutes. Créez une nouvelle liste pour chaque ligne."
            ),
            Mistake::WrongNeighbours => text!(
                "Not all eight neighbours are counted.",
                "Les huit voisines ne sont pas toutes comptées."
            ),
            Mistake::ModifiesArgument => text!(
                "The grid that was given is changed. It must only be read.",
                "La grille reçue est modifiée. Elle doit seulement être lue."
            ),
        })
    }

    #[doc(hidden)]
    pub fn advising(self, advice: Text) -> Diagnosis {
        Diagnosis { mistake: self, advice }
    }
}
