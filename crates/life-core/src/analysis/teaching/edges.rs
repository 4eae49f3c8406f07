//! The ways in which a program treats the edges of its grid.

use crate::{Text, text};

/// How a program tests that an index is not too small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Low {
    /// `0 <= x`
    FromZero,
    /// `0 < x`
    FromOne,
    Untested,
}

/// How it tests that an index is not too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum High {
    /// `x < width`
    ToLast,
    /// `x < width - 1`
    BeforeLast,
    /// `x <= width`
    PastLast,
    Untested,
}

/// What becomes of an index, along one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ends {
    Tested(Low, High),
    Wrapped,
    Clamped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edges {
    Axes {
        across: Ends,
        down: Ends,
    },
    /// One flat array, in which a row's end touches the next row's start.
    Flat,
    /// The same, and the array's end touches its start.
    FlatWrapped,
}

impl Ends {
    pub(super) const DEAD: Ends = Ends::Tested(Low::FromZero, High::ToLast);
    pub(super) const NEGATIVE_INDEX: Ends = Ends::Tested(Low::Untested, High::ToLast);
    pub(super) const FIRST_IGNORED: Ends = Ends::Tested(Low::FromOne, High::ToLast);

    fn all() -> Vec<Ends> {
        let highs = [High::ToLast, High::BeforeLast, High::PastLast, High::Untested];
        let tested = [Low::FromZero, Low::FromOne, Low::Untested].map(|low| highs.map(|high| (low, high)));
        let tested = tested.into_iter().flatten().map(|(low, high)| Ends::Tested(low, high));
        tested.chain([Ends::Wrapped, Ends::Clamped]).collect()
    }

    fn reach(self, index: i64, length: i64) -> Option<i64> {
        let (low, high) = match self {
            Ends::Wrapped => return Some(index.rem_euclid(length)),
            Ends::Clamped => return Some(index.clamp(0, length - 1)),
            Ends::Tested(low, high) => (low, high),
        };
        let first = match low {
            Low::FromZero => 0,
            Low::FromOne => 1,
            Low::Untested => i64::MIN,
        };
        let last = match high {
            High::ToLast => length - 1,
            High::BeforeLast => length - 2,
            High::PastLast => length,
            High::Untested => i64::MAX,
        };
        (first..=last).contains(&index).then_some(index)
    }

    fn advice(self) -> Text {
        match self {
            Ends::DEAD => text!(
                "The edges are treated as dead, but this grid wraps round. Take coordinates modulo the width and height.",
                "Les bords sont traités comme morts, alors que cette grille se referme. Prenez les coordonnées modulo la largeur et la hauteur."
            ),
            Ends::Wrapped => text!(
                "The edges wrap round, but on this grid they should not. Skip neighbours outside the grid.",
                "Les bords se rejoignent, alors qu'ils ne le devraient pas. Ignorez les voisines hors de la grille."
            ),
            Ends::Clamped => text!(
                "Neighbours past an edge are replaced by the nearest cell, which is then counted twice.",
                "Les voisines hors de la grille sont remplacées par la cellule la plus proche, qui compte alors deux fois."
            ),
            Ends::Tested(Low::Untested, _) => text!(
                "A negative index is let through. In Python, index -1 is the last item, not an error, so the top or left edge wraps round.",
                "Un indice négatif est accepté. En Python, l'indice -1 désigne le dernier élément, sans erreur : le bord haut ou gauche rejoint donc le bord opposé."
            ),
            Ends::Tested(Low::FromOne, _) => text!(
                "The first row or column is left out. The test is 0 <= x, not 0 < x.",
                "La première ligne ou la première colonne est oubliée. Le test est 0 <= x, et non 0 < x."
            ),
            Ends::Tested(Low::FromZero, High::BeforeLast) => text!(
                "The last row or column is left out. The test is x < width, not x < width - 1.",
                "La dernière ligne ou la dernière colonne est oubliée. Le test est x < largeur, et non x < largeur - 1."
            ),
            Ends::Tested(Low::FromZero, _) => text!(
                "An index past the last row or column is let through. The last is width - 1, so the test is x < width.",
                "Un indice au-delà de la dernière ligne ou colonne est accepté. Le dernier est largeur - 1 : le test est donc x < largeur."
            ),
        }
    }
}

impl Edges {
    pub(super) const fn both(ends: Ends) -> Edges {
        Edges::Axes { across: ends, down: ends }
    }

    /// Each treatment on both axes, and then on one while the other is dead or wrapped.
    pub(super) fn per_axis() -> Vec<Edges> {
        let mut all: Vec<Edges> = Ends::all().into_iter().map(Edges::both).collect();
        for plain in [Ends::DEAD, Ends::Wrapped] {
            for odd in Ends::all().into_iter().filter(|&odd| odd != plain) {
                all.push(Edges::Axes { across: odd, down: plain });
                all.push(Edges::Axes { across: plain, down: odd });
            }
        }
        all
    }

    /// The coordinates that the program goes on with for `x, y`. They may be off the grid.
    pub(super) fn reach(self, (x, y): (i64, i64), (width, height): (i64, i64)) -> Option<(i64, i64)> {
        let flat_row = y + x.div_euclid(width);
        match self {
            Edges::Axes { across, down } => across.reach(x, width).zip(down.reach(y, height)),
            Edges::Flat => Some(x.rem_euclid(width)).zip(Ends::DEAD.reach(flat_row, height)),
            Edges::FlatWrapped => Some((x.rem_euclid(width), flat_row.rem_euclid(height))),
        }
    }

    pub(super) fn advice(self) -> Text {
        match self {
            Edges::Axes { across: Ends::Wrapped, down: Ends::DEAD } => text!(
                "Only the left and right edges wrap round.",
                "Seuls les bords gauche et droit se rejoignent."
            ),
            Edges::Axes { across: Ends::DEAD, down: Ends::Wrapped } => text!(
                "Only the top and bottom edges wrap round.",
                "Seuls les bords haut et bas se rejoignent."
            ),
            Edges::Axes { across: Ends::DEAD | Ends::Wrapped, down: odd }
            | Edges::Axes { across: odd, .. } => odd.advice(),
            Edges::Flat | Edges::FlatWrapped => text!(
                "The end of each row touches the start of the next. Handle x and y before making one index of them.",
                "La fin de chaque ligne touche le début de la suivante. Traitez x et y avant d'en faire un seul indice."
            ),
        }
    }
}
