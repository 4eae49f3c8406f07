//! The generations that a sheet shows, and their one frame.

use life_core::{Life, Rect, State, View, Watch, text};
use life_formats::Picture;
use life_workbench::{Problem, wording};

const USUAL_FRAMES: u32 = 4;
const MAX_FRAMES: u32 = 100;
/// In cells. A sheet is for grids whose cells can be told apart on paper.
const MAX_SIDE: u32 = 200;
/// Dead cells around the live ones, on a plane: one to be born in, and its neighbours.
const MARGIN_CELLS: u32 = 1;

/// The generations of a sheet, and the cells that each of its grids shows.
pub(crate) struct Series {
    pub(crate) generations: Vec<Life>,
    pub(super) area: Rect,
    pub(super) columns: u32,
    pub(super) rows: u32,
}

impl Series {
    pub(crate) fn new(start: &Life, picture: &Picture, watch: &Watch) -> Result<Series, Problem> {
        let frames = picture.frames.unwrap_or(USUAL_FRAMES);
        if frames > MAX_FRAMES {
            return Err(text!(
                "a sheet has at most {MAX_FRAMES} grids",
                "une fiche a au plus {MAX_FRAMES} grilles"
            )
            .into());
        }
        let mut series = Series::of(vec![start.clone()], picture)?;
        for _ in 1..frames {
            let mut generations = series.generations;
            let mut next = generations[generations.len() - 1].clone();
            next.advance_watched(&picture.step, watch)?;
            generations.push(next);
            series = Series::of(generations, picture)?;
        }
        Ok(series)
    }

    /// The frame is the crop, or the whole of a finite grid, or else holds every generation.
    fn of(generations: Vec<Life>, picture: &Picture) -> Result<Series, Problem> {
        let live =
            generations.iter().filter_map(Life::occupied_bounds).reduce(|all, bounds| all.union(&bounds));
        let Rect { x, y, width, height } = live.unwrap_or(Rect::new(0, 0, 1, 1));
        let margins = 2 * MARGIN_CELLS;
        let around = Rect {
            x: x - MARGIN_CELLS,
            y: y - MARGIN_CELLS,
            width: width + margins,
            height: height + margins,
        };
        let area = picture.area.clone().unwrap_or_else(|| generations[0].topology().frame(around));
        let side = |side| u32::try_from(side).ok().filter(|&side| side <= MAX_SIDE);
        let Some((columns, rows)) = side(&area.width).zip(side(&area.height)) else {
            let size = format!("{}x{}", wording::short(area.width), wording::short(area.height));
            return Err(text!(
                "a sheet's grids have at most {MAX_SIDE} cells a side, and these have {size}: choose a part with --crop",
                "les grilles d'une fiche ont au plus {MAX_SIDE} cellules de côté, et celles-ci mesurent {size} : choisissez une partie avec --crop"
            )
            .into());
        };
        Ok(Series { generations, area, columns, rows })
    }

    /// The column, row and state of each cell that is not in state 0, with the frame's corner at 0,0.
    pub(super) fn cells(&self, life: &Life) -> Vec<((u32, u32), State)> {
        let view =
            View::new(self.area.x.clone(), self.area.y.clone(), self.columns as u16, self.rows as u16, 0);
        let places = (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| (column, row)));
        places.zip(life.sample_states(&view)).filter(|&(_, state)| state != 0).collect()
    }
}
