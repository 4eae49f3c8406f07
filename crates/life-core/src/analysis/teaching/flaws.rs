//! Each way to get one part of a Life program wrong, and the advice for it.

use super::edges::{Edges, Ends};
use super::mistakes::{Diagnosis, Mistake};
use super::neighbours::Reach;
use crate::rule::{Counts, Table};
use crate::{Neighbourhood, Rule, text};

/// From 0 to 8 neighbours.
const EVERY_COUNT: u16 = (1 << 9) - 1;

/// Where a program writes each new cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Update {
    InPlaceByRows,
    InPlaceByColumns,
    Into(SharedRow),
}

/// What is left in a grid whose rows are all one list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SharedRow {
    /// Every cell was written, so the last row stays.
    Last,
    /// Only live cells were written.
    Merged,
}

/// The rows and columns that a program's loops leave out, and what they then hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Skipped {
    pub(super) first: bool,
    pub(super) last: bool,
    pub(super) are_kept: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Swap {
    InAnswer,
    /// In the cell that is asked about too, as by someone who puts the row first.
    Throughout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Miscount {
    TooFew,
    TooMany,
}

/// A program has at most one flaw of each variant. They are reported in this order, the edges last,
/// since other edges may be intended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    Update(Update),
    ReadInto(SharedRow),
    CountsItself,
    Neighbours(Reach),
    /// With B0 it is as written, and not as a world shows it.
    Rule(Table),
    Generations(Miscount),
    Swapped(Swap),
    Skips(Skipped),
    Edges(Edges),
}

impl Flaw {
    /// Those that one wrong cell is enough to name. The likeliest come first, since a small grid may fit several.
    pub(super) fn classic(rule: &Rule) -> Vec<Flaw> {
        let border = |are_kept| Flaw::Skips(Skipped { first: true, last: true, are_kept });
        let mut flaws = vec![
            Flaw::Update(Update::InPlaceByRows),
            Flaw::Update(Update::InPlaceByColumns),
            Flaw::CountsItself,
            Flaw::Edges(Edges::both(Ends::DEAD)),
            Flaw::Edges(Edges::both(Ends::Wrapped)),
            Flaw::Generations(Miscount::TooFew),
            Flaw::Generations(Miscount::TooMany),
            Flaw::Swapped(Swap::InAnswer),
            Flaw::Edges(Edges::both(Ends::NEGATIVE_INDEX)),
            Flaw::Edges(Edges::Axes { across: Ends::Wrapped, down: Ends::DEAD }),
            Flaw::Edges(Edges::Axes { across: Ends::DEAD, down: Ends::Wrapped }),
            border(true),
            border(false),
            Flaw::Edges(Edges::Flat),
            Flaw::Edges(Edges::FlatWrapped),
            Flaw::Edges(Edges::both(Ends::Clamped)),
            Flaw::Edges(Edges::both(Ends::FIRST_IGNORED)),
        ];
        flaws.extend(wrong_thresholds(rule.table().nearest_totalistic()).into_iter().map(Flaw::of_counts));
        flaws
    }

    /// Those that often come together.
    pub(super) fn usual(rule: &Rule) -> Vec<Flaw> {
        let survival = rule.table().nearest_totalistic().survival;
        let mut flaws = vec![
            Flaw::Update(Update::InPlaceByRows),
            Flaw::Update(Update::InPlaceByColumns),
            Flaw::CountsItself,
        ];
        flaws.extend(Reach::USUAL.map(Flaw::Neighbours));
        // Birth on two, in Conway's rule.
        flaws.push(Flaw::of_counts(Counts { birth: survival, survival }));
        let ends = [Ends::DEAD, Ends::Wrapped, Ends::NEGATIVE_INDEX, Ends::FIRST_IGNORED];
        flaws.extend(ends.map(Edges::both).map(Flaw::Edges));
        flaws.extend([SharedRow::Last, SharedRow::Merged].map(Update::Into).map(Flaw::Update));
        flaws.extend([Swap::InAnswer, Swap::Throughout].map(Flaw::Swapped));
        flaws
    }

    /// Those that are neither classic nor usual.
    pub(super) fn rare() -> Vec<Flaw> {
        let mut flaws = Vec::from([SharedRow::Last, SharedRow::Merged].map(Flaw::ReadInto));
        flaws.extend(Reach::rare().map(Flaw::Neighbours));
        flaws.extend(Edges::per_axis().into_iter().map(Flaw::Edges));
        for (first, are_kept) in [(false, false), (false, true), (true, false), (true, true)] {
            flaws.push(Flaw::Skips(Skipped { first, last: !first, are_kept }));
        }
        flaws
    }

    fn of_counts(counts: Counts) -> Flaw {
        Flaw::Rule(Table::totalistic(counts, Neighbourhood::Moore))
    }

    /// The part of the program that it is in.
    pub(super) fn part(&self) -> u8 {
        match self {
            Flaw::Update(_) => 0,
            Flaw::ReadInto(_) => 1,
            Flaw::CountsItself => 2,
            Flaw::Neighbours(_) => 3,
            Flaw::Rule(_) => 4,
            Flaw::Generations(_) => 5,
            Flaw::Swapped(_) => 6,
            Flaw::Skips(_) => 7,
            Flaw::Edges(_) => 8,
        }
    }

    pub(super) fn diagnosis(&self) -> Diagnosis {
        match self {
            Flaw::Update(Update::Into(_)) | Flaw::ReadInto(_) => Mistake::SharedRows.diagnosis(),
            Flaw::Update(_) => Mistake::InPlaceUpdate.diagnosis(),
            Flaw::CountsItself => Mistake::CountsItself.diagnosis(),
            Flaw::Neighbours(reach) => reach.diagnosis(),
            Flaw::Rule(rule) if rule.nearest_totalistic().survival == EVERY_COUNT => {
                Mistake::WrongRule.advising(text!(
                    "No cell ever dies: this is the rule {rule}. A test such as n == 2 or 3 is always true: write n == 2 or n == 3.",
                    "Aucune cellule ne meurt : c'est la règle {rule}. Un test comme n == 2 or 3 est toujours vrai : écrivez n == 2 or n == 3."
                ))
            }
            Flaw::Rule(rule) => Mistake::WrongRule.advising(text!(
                "A threshold is wrong: this is the rule {rule} (B lists the neighbour counts for a birth, S those for survival).",
                "Un seuil est faux : c'est la règle {rule} (B donne les nombres de voisines pour naître, S ceux pour survivre)."
            )),
            Flaw::Generations(Miscount::TooMany) => Mistake::WrongGeneration
                .advising(text!("It is one generation too many.", "C'est une génération de trop.")),
            Flaw::Generations(Miscount::TooFew) => Mistake::WrongGeneration.advising(text!(
                "It is one generation too few. Is the new grid the one that is given back?",
                "Il manque une génération. Est-ce bien la nouvelle grille qui est rendue ?"
            )),
            Flaw::Swapped(_) => Mistake::SwappedAxes.diagnosis(),
            Flaw::Skips(_) => Mistake::WrongEdges.advising(text!(
                "Cells on the border are never computed. Let the loops cover the first and last rows and columns.",
                "Des cellules du bord ne sont jamais calculées. Les boucles doivent couvrir les premières et dernières lignes et colonnes."
            )),
            Flaw::Edges(edges) => Mistake::WrongEdges.advising(edges.advice()),
        }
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
