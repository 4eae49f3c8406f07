//! What a world on the plane leaves: the careful census, which serves any world.

use super::fate::{Fate, Followed, Growing, follow};
use super::growing::{erratic_code, steady_code};
use crate::analysis::shared::cells::{Cell, population};
use crate::analysis::shared::far::Gaps;
use crate::analysis::shared::footprint::Footprint;
use crate::analysis::shared::limit::Limit;
use crate::analysis::shared::object::Catalogue;
use crate::analysis::shared::settle::Ash;
use crate::analysis::shared::start::Start;
use crate::error::Result;
use crate::{Error, ErrorKind, Life, Pattern, Watch, at_once, text};

/// The parts of a growing world are watched this long, or for two of its periods, to see which meet.
const LEAST_WINDOW: u64 = 1280;
/// Nearly every part repeats within this, and is then remembered by its shape.
const USUAL_PERIOD: u64 = 8;
/// A part that is neither settled nor steady after so many windows is erratic.
const PART_WINDOWS: u64 = 4;
/// The most cells of erratic growth that are taken apart.
const EXPLODED: u64 = 200_000;

pub(crate) struct Remains {
    /// Of each object.
    pub(crate) codes: Vec<String>,
    /// Unless it grows.
    pub(crate) settled: Option<Settled>,
}

#[derive(Clone, Copy)]
pub(crate) struct Settled {
    /// A generation by which it had.
    pub(crate) by: u64,
    pub(crate) population: u64,
}

impl Remains {
    /// The world's generations are reported to `progress`.
    pub(crate) fn of(
        start: Start,
        growing: Growing,
        catalogue: &mut Catalogue<'_>,
        progress: &Watch,
    ) -> Result<Remains> {
        let growing = if start.gaps.is_empty() { growing } else { Growing::Refused };
        let may_estimate = growing == Growing::Counted && start.limit.is_flexible();
        let first = start.life.clone();
        let Followed { life, age, fate } = follow(start, growing, catalogue, progress)?;
        let window = match fate {
            Fate::Settled(ash) => {
                let settled = Settled { by: age + ash.since, population: population(&life) };
                return Ok(Remains { codes: codes_of(&ash).collect(), settled: Some(settled) });
            }
            Fate::Steady(law) => LEAST_WINDOW.max(2 * law.period),
            Fate::Open if may_estimate && population(&life) > EXPLODED => {
                return exploded(&first, age, catalogue);
            }
            Fate::Open if may_estimate => LEAST_WINDOW,
            Fate::Open => return Err(unsettled(age)),
        };
        let parts = at_once(async { Footprint::of(&life, window, catalogue).await?.groups(catalogue).await });
        catalogue.check()?;
        let Some(parts) = parts else { return exploded(&first, age, catalogue) };
        let codes = codes_of_growing(&life, parts, window, catalogue)?.ok_or_else(|| unsettled(age))?;
        Ok(Remains { codes, settled: None })
    }
}

/// A world that has grown too large to take apart counts as one object. Its pace is measured from its
/// start, since it is too large to follow any further.
fn exploded(start: &Life, age: u64, catalogue: &Catalogue<'_>) -> Result<Remains> {
    let code = erratic_code(start, catalogue.watch)?.ok_or_else(|| unsettled(age))?;
    Ok(Remains { codes: vec![code], settled: None })
}

pub(super) fn unsettled(age: u64) -> Error {
    ErrorKind::TooLarge.because(text!(
        "the pattern has not settled after {age} generations",
        "le motif ne s'est pas stabilisé après {age} générations"
    ))
}

fn codes_of(ash: &Ash) -> impl Iterator<Item = String> {
    ash.objects.iter().map(|object| object.orbit.census_code().into())
}

/// `None` unless each part of the world is an object or grows, and one grows.
fn codes_of_growing(
    life: &Life,
    parts: Vec<Vec<Cell>>,
    window: u64,
    catalogue: &mut Catalogue<'_>,
) -> Result<Option<Vec<String>>> {
    let mut codes = Vec::new();
    let mut grows = false;
    for part in parts {
        let alone = catalogue.budget.world(life, &Pattern::from_cells(part.iter().copied()));
        if at_once(catalogue.object(&part, USUAL_PERIOD)).is_some()
            && let Some(ash) = at_once(Ash::of(&alone, USUAL_PERIOD, &Gaps::default(), catalogue))
        {
            codes.extend(codes_of(&ash));
            continue;
        }
        let limit = Limit::default().at_most(PART_WINDOWS * window);
        let start = Start { life: alone.clone(), gaps: Gaps::default(), limit };
        let followed = follow(start, Growing::Counted, catalogue, &catalogue.watch.aside())?;
        let exact_code = match followed.fate {
            Fate::Settled(ash) => {
                codes.extend(codes_of(&ash));
                continue;
            }
            Fate::Steady(law) => steady_code(followed.life, law, catalogue.watch)?,
            Fate::Open => None,
        };
        let code = match exact_code {
            None => erratic_code(&alone, catalogue.watch)?,
            code => code,
        };
        let Some(code) = code else { return Ok(None) };
        codes.push(code);
        grows = true;
    }
    Ok(grows.then_some(codes))
}
