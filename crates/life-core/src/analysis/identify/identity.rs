//! What a world has been found to be.

use std::collections::BTreeMap;

use num_integer::Integer;

use super::cycle::Cycle;

/// What a world does in the long run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Never changes.
    StillLife,
    /// Comes back to its starting state.
    Oscillator,
    /// Comes back to its starting shape somewhere else.
    Spaceship,
    /// Repeats in place while it sends ships away.
    Gun,
    /// Ends with no live cell.
    Dies,
    /// Ends as still lifes, oscillators and escaping ships.
    Settles,
    /// None of these was shown within the [`Limit`](crate::analysis::Limit).
    Unknown,
    /// Repeats further on while it leaves objects behind, and perhaps sends ships away.
    Puffer,
    /// Repeats further on while it sends ships away, and leaves nothing else.
    Rake,
}

impl Kind {
    /// `still-life`, `oscillator`, `spaceship`, `gun`, `puffer`, `rake`, `dies`, `settles` or `unknown`.
    pub fn name(self) -> &'static str {
        match self {
            Kind::StillLife => "still-life",
            Kind::Oscillator => "oscillator",
            Kind::Spaceship => "spaceship",
            Kind::Gun => "gun",
            Kind::Puffer => "puffer",
            Kind::Rake => "rake",
            Kind::Dies => "dies",
            Kind::Settles => "settles",
            Kind::Unknown => "unknown",
        }
    }
}

/// How a population grows for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Growth {
    /// In proportion to the generations.
    Linear,
    /// In proportion to their square.
    Quadratic,
}

impl Growth {
    /// `linear` or `quadratic`.
    pub fn name(self) -> &'static str {
        match self {
            Growth::Linear => "linear",
            Growth::Quadratic => "quadratic",
        }
    }
}

/// The furthest that a world has been followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen {
    /// From the start of the search.
    pub generation: u64,
    /// The population then.
    pub population: u64,
}

/// What [`identify`](crate::analysis::identify()) found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Identity {
    /// What the world does.
    pub kind: Kind,
    /// Its period; for a world that settles, that of what remains.
    pub period: Option<u64>,
    /// How far a spaceship, a puffer or a rake moves right and down in one period.
    pub displacement: Option<(i64, i64)>,
    /// The apgcode of a periodic object, unless it needs the grid's edges or is too large: over 20
    /// million cells in its phases, over 16 million characters, or more than the memory limit allows.
    pub apgcode: Option<String>,
    /// The generations until it has died or settled.
    pub lifespan: Option<u64>,
    /// The apgcodes of the ships that a gun, a puffer or a rake fires in one period.
    pub emits: Vec<String>,
    /// The apgcodes of the other objects that a puffer leaves in one period.
    pub leaves: Vec<String>,
    /// How many of each object a world that settles ends as, by apgcode. It is empty if they have none,
    /// or if one needs the grid's edges.
    pub objects: BTreeMap<String, u64>,
    /// How it grows. For [`Kind::Unknown`] this is an estimate from its population.
    pub growth: Option<Growth>,
    /// For a periodic world of moderate size.
    #[doc(hidden)]
    pub cycle: Option<Cycle>,
    /// For [`Kind::Unknown`].
    #[doc(hidden)]
    pub seen: Option<Seen>,
    /// The generations that were searched.
    pub searched: u64,
}

impl Identity {
    pub(super) fn new(kind: Kind, searched: u64) -> Identity {
        Identity {
            kind,
            period: None,
            displacement: None,
            apgcode: None,
            lifespan: None,
            emits: Vec::new(),
            leaves: Vec::new(),
            objects: BTreeMap::new(),
            growth: None,
            cycle: None,
            seen: None,
            searched,
        }
    }

    /// The speed of what moves, as a fraction of one cell a generation: `c/4`, `2c/5`, or `(2,1)c/6` if oblique.
    pub fn speed(&self) -> Option<String> {
        let ((dx, dy), period) = self.displacement.zip(self.period)?;
        let long = dx.unsigned_abs().max(dy.unsigned_abs());
        let short = dx.unsigned_abs().min(dy.unsigned_abs());
        let common = long.gcd(&short).gcd(&period).max(1);
        let [long, short, period] = [long, short, period].map(|term| term / common);
        let distance = match long {
            _ if short != 0 && short != long => format!("({long},{short})"),
            1 => String::new(),
            _ => long.to_string(),
        };
        Some(if period == 1 { format!("{distance}c") } else { format!("{distance}c/{period}") })
    }
}
