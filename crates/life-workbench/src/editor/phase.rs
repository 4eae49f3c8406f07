//! The generations after and before some cells, when they are alone on the plane.
//!
//! Life cannot run backwards, but what repeats comes round to the generation before its own. Every
//! such guess is run forwards again before it is believed.

use life_core::{Error, Life, Pattern, Rect, Watch, analysis};

use crate::world::alone_on_the_plane;

/// The search holds up the interface, so it keeps to patterns of these sizes.
const MAX_PERIOD: u32 = 256;
const MAX_CELLS: u32 = 3000;

pub(super) fn advanced(cells: &Pattern, generations: u32, like: &Life) -> Result<Pattern, Error> {
    let mut life = alone_on_the_plane(cells, like)?;
    life.advance(generations.into())?;
    Ok(life.pattern())
}

/// Cells whose next generation is `cells`, if they are one or several things that repeat.
pub(super) fn predecessor(cells: &Pattern, like: &Life) -> Result<Option<Pattern>, Error> {
    if cells.population() > MAX_CELLS.into() {
        return Ok(None);
    }
    match last_of_cycle(cells, like)? {
        Some(earlier) => Ok(Some(earlier)),
        None => object_by_object(cells, like),
    }
}

/// For a still life, an oscillator, a spaceship or a gun.
fn last_of_cycle(cells: &Pattern, like: &Life) -> Result<Option<Pattern>, Error> {
    let Some(home) = cells.bounds() else { return Ok(Some(Pattern::new())) };
    let mut life = alone_on_the_plane(cells, like)?;
    let mut before = cells.clone();
    for _ in 0..MAX_PERIOD {
        life.evolve()?;
        let after = life.pattern();
        if after.population() > (2 * MAX_CELLS).into() {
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
fn guesses(cells: &Pattern, home: &Rect, before: &Pattern, after: &Pattern) -> Vec<Pattern> {
    let Some(place) = after.bounds() else { return Vec::new() };
    if (&place.width, &place.height) == (&home.width, &home.height) && after.at_origin() == cells.at_origin()
    {
        return vec![before.translated(&home.x - place.x, &home.y - place.y)];
    }
    if !cells.difference(after).is_empty() {
        return Vec::new();
    }
    // A gun is back with something more: the ships that it has fired, which were near there before.
    let near_ships = widened(&after.difference(cells));
    vec![before.difference(&near_ships), before.difference(&widened(&near_ships))]
}

/// The cells and their neighbours.
fn widened(cells: &Pattern) -> Pattern {
    let rows = cells.union(&cells.translated(-1, 0)).union(&cells.translated(1, 0));
    rows.union(&rows.translated(0, -1)).union(&rows.translated(0, 1))
}

/// For objects that go their own ways, such as the gliders of a synthesis.
fn object_by_object(cells: &Pattern, like: &Life) -> Result<Option<Pattern>, Error> {
    let mut earlier = Pattern::new();
    let mut rest = cells.clone();
    for object in analysis::objects_now(&alone_on_the_plane(cells, like)?, &Watch::new())? {
        let own = rest.cropped(&object.bounds);
        let Some(own_earlier) = last_of_cycle(&own, like)? else { return Ok(None) };
        earlier = earlier.union(&own_earlier);
        rest = rest.difference(&own);
    }
    Ok((advanced(&earlier, 1, like)? == *cells).then_some(earlier))
}
