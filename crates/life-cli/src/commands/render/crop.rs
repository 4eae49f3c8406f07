//! `--crop`: the part of the world that a picture shows.

use life_core::analysis::{Kind, Limit, identify};
use life_core::{BigInt, BigUint, Life, Rect, Watch, text};
use life_workbench::{Problem, values};

/// Dead cells around the starting ones.
const MARGIN: u32 = 2;
/// As for a GIF that is not cropped.
const SEARCH: u64 = 4200;
/// A wider view would take too long to fill.
const MAX_FILLED_SIDE: u64 = 1 << 14;
/// The generations that a stream is given to move by one cell. A glider takes 4.
const SLOWEST_STREAM: u64 = 12;

#[derive(Clone)]
pub(super) enum Crop {
    /// Around the live cells at the start.
    Start,
    Area(Rect),
}

impl Crop {
    /// `40x20@-2,-2`, `40x20` or `auto`.
    pub(super) fn parse(value: &str) -> Result<Crop, Problem> {
        if value.trim().to_lowercase().starts_with("auto") {
            return Ok(Crop::Start);
        }
        let (size, corner) = value.split_once('@').unwrap_or((value, "0,0"));
        let Some(((width, height), (x, y))) =
            values::size(size).ok().zip(values::cell::<BigInt>(corner).ok())
        else {
            return Err(values::invalid(
                value,
                text!(
                    "auto, or a size and its top-left cell, such as 40x20@-2,-2",
                    "auto, ni une taille suivie de sa cellule en haut à gauche, comme 40x20@-2,-2"
                ),
            ));
        };
        Ok(Crop::Area(Rect { x, y, width: width.into(), height: height.into() }))
    }

    /// Of a finite grid, only what is on it.
    pub(super) fn area(self, life: &Life) -> Result<Rect, Problem> {
        let area = match self {
            Crop::Area(area) => area,
            Crop::Start => {
                let Rect { x, y, width, height } = life.occupied_bounds().unwrap_or(Rect::new(0, 0, 1, 1));
                Rect { x: x - MARGIN, y: y - MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN }
            }
        };
        let grid = life.topology().frame(area.clone());
        let (x, y) = ((&area.x).max(&grid.x).clone(), (&area.y).max(&grid.y).clone());
        let (right, bottom) = (area.right().min(grid.right()), area.bottom().min(grid.bottom()));
        if right <= x || bottom <= y {
            return Err(text!(
                "--crop: this is outside the grid",
                "--crop : cette zone est hors de la grille"
            )
            .into());
        }
        Ok(Rect::spanning((x, y), (right - 1, bottom - 1)))
    }
}

/// Takes a gun on by whole periods until its streams cross the area, and gives the frames of one loop.
/// Anything else is left as it is.
pub(super) fn loop_of_a_gun(
    life: &mut Life,
    area: &Rect,
    step: &BigUint,
    watch: &Watch,
) -> Result<Option<u32>, Problem> {
    let identity = identify(life, Limit::generations(SEARCH), watch)?;
    let Some(period) = identity.period.filter(|_| identity.kind == Kind::Gun) else { return Ok(None) };
    let reach = life.bounds().map_or(area.clone(), |gun| gun.union(area));
    let Some(side) =
        u64::try_from(reach.width.max(reach.height)).ok().filter(|&side| side <= MAX_FILLED_SIDE)
    else {
        return Ok(None);
    };
    let mut filled = life.clone();
    filled.advance_watched(
        &(side * SLOWEST_STREAM + identity.searched).next_multiple_of(period).into(),
        watch,
    )?;
    let mut later = filled.clone();
    later.advance_watched(&period.into(), watch)?;
    if later.region_states(area) != filled.region_states(area) {
        return Ok(None);
    }
    *life = filled;
    Ok((1..=period as u32).find(|&frames| step * frames % period == BigUint::ZERO))
}
