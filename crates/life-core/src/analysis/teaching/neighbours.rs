//! The cells that a program takes for neighbours.

use super::mistakes::{Diagnosis, Mistake};
use crate::text;

type Offset = (i64, i64);

/// The offsets that a program's loops cover, and whether it skips `0,0` among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Neighbours {
    pub(super) reach: Reach,
    pub(super) counts_itself: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Reach {
    #[default]
    All,
    /// `range(-1, 1)`, along one axis or both.
    StopsShort {
        across: bool,
        down: bool,
    },
    /// `range(2)`
    StartsLate,
    /// `dx != 0 and dy != 0`
    Diagonals,
    Sides,
    /// `dx != dy`
    OffDiagonal,
    /// A list written out by hand lacks one.
    Without(Offset),
}

fn block() -> impl Iterator<Item = Offset> {
    (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (dx, dy)))
}

impl Neighbours {
    pub(super) fn offsets(self) -> impl Iterator<Item = Offset> {
        block().filter(
            move |&offset| if offset == (0, 0) { self.counts_itself } else { self.reach.covers(offset) },
        )
    }
}

impl Reach {
    pub(super) const USUAL: [Reach; 2] = [Reach::StopsShort { across: true, down: true }, Reach::Diagonals];

    pub(super) fn rare() -> impl Iterator<Item = Reach> {
        let loops = [
            Reach::StopsShort { across: true, down: false },
            Reach::StopsShort { across: false, down: true },
            Reach::StartsLate,
            Reach::Sides,
            Reach::OffDiagonal,
        ];
        loops.into_iter().chain(block().filter(|&offset| offset != (0, 0)).map(Reach::Without))
    }

    fn covers(self, (dx, dy): Offset) -> bool {
        match self {
            Reach::All => true,
            Reach::StopsShort { across, down } => !(across && dx == 1 || down && dy == 1),
            Reach::StartsLate => dx >= 0 && dy >= 0,
            Reach::Diagonals => dx != 0 && dy != 0,
            Reach::Sides => dx == 0 || dy == 0,
            Reach::OffDiagonal => dx != dy,
            Reach::Without(lacking) => (dx, dy) != lacking,
        }
    }

    pub(super) fn diagnosis(self) -> Diagnosis {
        Mistake::WrongNeighbours.advising(match self {
            Reach::All => return Mistake::WrongNeighbours.diagnosis(),
            Reach::StopsShort { .. } => text!(
                "Neighbours to the right or below are left out. range(-1, 1) stops at 0: write range(-1, 2).",
                "Des voisines de droite ou du dessous sont oubliées. range(-1, 1) s'arrête à 0 : écrivez range(-1, 2)."
            ),
            Reach::StartsLate => text!(
                "The neighbours to the left and above are left out. Offsets start at -1.",
                "Les voisines de gauche et du dessus sont oubliées. Les décalages commencent à -1."
            ),
            Reach::Diagonals => text!(
                "Only the four diagonal neighbours are counted. To skip the cell alone, the test is dx != 0 or dy != 0, with or, not and.",
                "Seules les quatre voisines en diagonale sont comptées. Pour ne sauter que la cellule, le test est dx != 0 or dy != 0, avec or et non and."
            ),
            Reach::Sides => text!(
                "The four diagonal neighbours are left out.",
                "Les quatre voisines en diagonale sont oubliées."
            ),
            Reach::OffDiagonal => text!(
                "The neighbours at the top left and the bottom right are left out. Skip only the offset 0,0, not every dx == dy.",
                "Les voisines en haut à gauche et en bas à droite sont oubliées. Ne sautez que le décalage 0,0, et non tous les dx == dy."
            ),
            Reach::Without((dx, dy)) => text!(
                "One neighbour is left out: the one at column {dx:+}, row {dy:+}.",
                "Une voisine est oubliée : celle qui est à la colonne {dx:+} et à la ligne {dy:+}."
            ),
        })
    }
}
