//! The generations after and before some cells, when they are alone on the plane.
//!
//! Life cannot run backwards, but what repeats comes round to the generation before its own. Every
//! such guess is run forwards again before it is believed.

use life_core::{Error, ErrorKind, Life, Pattern, Rect, StatePattern, Watch, analysis};

use crate::states;
use crate::world::alone_on_the_plane;

/// The search holds up the interface, so it keeps to patterns of these sizes.
const MAX_PERIOD: u32 = 256;
const MAX_CELLS: u32 = 3000;

pub(super) fn advanced(cells: &StatePattern, generations: u32, like: &Life) -> Result<StatePattern, Error> {
    let mut life = alone_on_the_plane(cells, like)?;
    life.advance(generations.into())?;
    Ok(life.states())
}

/// Cells whose next generation is `cells`, if they are one or several things that repeat.
pub(super) fn predecessor(cells: &StatePattern, like: &Life) -> Result<Option<StatePattern>, Error> {
    if states::shows_history(like.full_rule()) {
        return predecessor_over_marks(cells, like);
    }
    if cells.occupied().population() > MAX_CELLS.into() {
        return Ok(None);
    }
    match last_of_cycle(cells, like)? {
        Some(earlier) => Ok(Some(earlier)),
        None => object_by_object(cells, like),
    }
}

/// A trail never repeats, so the live cells go back alone.
fn predecessor_over_marks(cells: &StatePattern, like: &Life) -> Result<Option<StatePattern>, Error> {
    let live = like.full_rule().live_cells(cells);
    let mut plain = alone_on_the_plane(&StatePattern::new(), like)?;
    plain.set_rule(like.rule().clone());
    let earlier = predecessor(&live.clone().into(), &plain)?;
    Ok(earlier.map(|earlier| cells.without(&live).overlaid(&earlier)))
}

/// For a still life, an oscillator, a spaceship or a gun.
fn last_of_cycle(cells: &StatePattern, like: &Life) -> Result<Option<StatePattern>, Error> {
    let Some(home) = cells.bounds() else { return Ok(Some(StatePattern::new())) };
    let mut life = alone_on_the_plane(cells, like)?;
    let mut before = cells.clone();
    for _ in 0..MAX_PERIOD {
        life.evolve()?;
        let after = life.states();
        if after.occupied().population() > (2 * MAX_CELLS).into() {
            break;
        }
        for guess in guesses(cells, &home, &before, &after) {
            if advanced(&guess, 1, like)? == *cells {
                return Ok(Some(guess));
            }
        }
        before = after;
    }
    Ok(None)
}

/// If `cells` have come back in `after`, what `before` may have held of them.
fn guesses(
    cells: &StatePattern,
    home: &Rect,
    before: &StatePattern,
    after: &StatePattern,
) -> Vec<StatePattern> {
    let Some(place) = after.bounds() else { return Vec::new() };
    if (&place.width, &place.height) == (&home.width, &home.height) && after.at_origin() == cells.at_origin()
    {
        return vec![before.translated(&home.x - place.x, &home.y - place.y)];
    }
    if after.within(&cells.occupied()) != *cells {
        return Vec::new();
    }
    // A gun is back with something more: the ships that it has fired, which were near there before.
    let near_ships = widened(&after.without(&cells.occupied()).occupied());
    vec![before.without(&near_ships), before.without(&widened(&near_ships))]
}

/// The cells and their neighbours.
fn widened(cells: &Pattern) -> Pattern {
    let rows = cells.union(&cells.translated(-1, 0)).union(&cells.translated(1, 0));
    rows.union(&rows.translated(0, -1)).union(&rows.translated(0, 1))
}

/// For objects that go their own ways, such as the gliders of a synthesis.
fn object_by_object(cells: &StatePattern, like: &Life) -> Result<Option<StatePattern>, Error> {
    let mut earlier = StatePattern::new();
    let mut rest = cells.clone();
    let objects = match analysis::objects_now(&alone_on_the_plane(cells, like)?, &Watch::new()) {
        Err(error) if error.kind() == ErrorKind::Unsupported => return Ok(None),
        objects => objects?,
    };
    for object in objects {
        let own = rest.cropped(&object.bounds);
        let Some(own_earlier) = last_of_cycle(&own, like)? else { return Ok(None) };
        earlier = earlier.overlaid(&own_earlier);
        rest = rest.without(&own.occupied());
    }
    Ok((advanced(&earlier, 1, like)? == *cells).then_some(earlier))
}
