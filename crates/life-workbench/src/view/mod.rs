//! The view: which part of the world is on screen, and which cell is pointed at.

mod ages;
mod ink;
mod look;
mod overview;
mod raster;
mod tints;
mod viewport;

use life_core::{BigInt, Rect, Text, text};

pub use self::ink::Ink;
pub use self::look::Colours;
pub(crate) use self::look::Look;
pub use self::raster::Raster;
pub use self::tints::Tints;
pub use self::viewport::Outline;
pub(crate) use self::viewport::{Cell, Viewport, Zoom, near};
use crate::input::{Direction, Pixel};
use crate::playback::Frame;

/// On the plane, a pattern in large cells takes at most this much of the canvas, and has cells of at
/// most half the largest size. It then has room to grow.
const PERCENT_ON_THE_PLANE: u32 = 70;
const PERCENT_FOR_A_PIECE: u32 = 90;

pub(crate) struct View {
    viewport: Viewport,
    /// The largest cell that fitting chooses, in pixels.
    largest_cell: u32,
    /// The user has asked to fit every frame.
    keeps_fitting: bool,
    /// Frames are fitted until the run has got to where it starts.
    awaits_start: bool,
    mouse: Option<Pixel>,
    /// Where the mouse last was, while it drags the view.
    dragged_from: Option<Pixel>,
    /// The cell under the mouse or the keyboard's cursor.
    pointer: Option<Cell>,
    arrows: Arrows,
}

/// What the arrow keys do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrows {
    Pan,
    MoveCursor,
}

impl Arrows {
    pub(crate) fn description(self) -> Text {
        match self {
            Arrows::Pan => text!("Arrows pan the view", "Les flèches déplacent la vue"),
            Arrows::MoveCursor => text!(
                "Arrows move the cursor, and m clicks there",
                "Les flèches déplacent le curseur, et m clique à cet endroit"
            ),
        }
    }
}

/// Fitting, panning and zooming.
impl View {
    pub(crate) fn new(size: [u16; 2], largest_cell: u32) -> View {
        View {
            viewport: Viewport::new(size),
            largest_cell: largest_cell.max(1),
            keeps_fitting: false,
            awaits_start: false,
            mouse: None,
            dragged_from: None,
            pointer: None,
            arrows: Arrows::Pan,
        }
    }

    pub(crate) fn viewport(&self) -> &Viewport {
        &self.viewport
    }

    pub(crate) fn fit(&mut self, frame: &Frame) {
        self.viewport = self.fitted(frame);
    }

    /// Brings the world to the middle, at the same zoom.
    pub(crate) fn centre(&mut self, frame: &Frame) {
        self.viewport.centre(&frame.focus());
    }

    pub(crate) fn is_fitted(&self, frame: &Frame) -> bool {
        self.viewport == self.fitted(frame)
    }

    fn fitted(&self, frame: &Frame) -> Viewport {
        let area = frame.focus();
        let mut viewport = self.viewport.clone();
        viewport.fit(&area, 100, self.largest_cell);
        let is_whole_grid = frame.life.topology().size().is_some() && area == frame.extent();
        if !is_whole_grid && viewport.cell > 2 {
            viewport.fit(&area, PERCENT_ON_THE_PLANE, (self.largest_cell / 2).max(1));
        }
        viewport
    }

    pub(crate) fn keeps_fitting(&self) -> bool {
        self.keeps_fitting
    }

    pub(crate) fn toggle_keep_fitting(&mut self) {
        self.keeps_fitting = !self.keeps_fitting;
    }

    pub(crate) fn await_start(&mut self) {
        self.awaits_start = true;
    }

    pub(crate) fn start_reached(&mut self) {
        self.awaits_start = false;
    }

    pub(crate) fn fits_each_frame(&self) -> bool {
        self.keeps_fitting || self.awaits_start
    }

    pub(crate) fn resize(&mut self, size: [u16; 2]) {
        self.viewport.resize(size);
    }

    /// Pans by a tenth of the canvas.
    pub(crate) fn pan(&mut self, direction: Direction) {
        let [across, down] = self.viewport.size.map(|pixels| i32::from(pixels / 10).max(1));
        let (dx, dy) = direction.step();
        self.pan_by((dx * across, dy * down));
    }

    fn pan_by(&mut self, distance: Pixel) {
        self.viewport.pan(distance);
        self.keeps_fitting = false;
    }

    /// Zooms about the mouse, or else the cursor, or else the middle.
    pub(crate) fn zoom(&mut self, zoom: Zoom) {
        let cursor = self.pointer_in_view().map(|cell| self.viewport.middle_of(cell));
        let pivot = self.mouse.or(cursor).unwrap_or(self.viewport.middle());
        self.viewport.zoom(zoom, pivot);
        self.keeps_fitting = false;
    }

    /// Where the whole grid leaves cells too small to count, shows only the part that has some.
    pub(crate) fn close_in(&mut self, frame: &Frame) {
        let is_legible = self.viewport.magnification() >= f64::from(self.largest_cell / 4);
        if is_legible || frame.life.topology().size().is_none() {
            return;
        }
        let Some(cells) = frame.life.occupied_bounds() else { return self.zoom_to_draw() };
        let mut closer = self.viewport.clone();
        closer.fit(&cells, PERCENT_ON_THE_PLANE, (self.largest_cell / 2).max(1));
        if closer.magnification() > self.viewport.magnification() {
            self.viewport = closer;
        }
    }

    /// Zooms out, if that is what it takes to show so large a rectangle.
    pub(crate) fn make_room_for(&mut self, area: &Rect) {
        let mut wider = self.viewport.clone();
        wider.fit(area, PERCENT_FOR_A_PIECE, self.viewport.cell);
        if wider.magnification() < self.viewport.magnification() {
            self.viewport.zoom(Zoom::To(wider.magnification()), self.viewport.middle());
        }
    }

    /// Makes cells as large as those of a small pattern on the plane, unless they are larger.
    pub(crate) fn zoom_to_draw(&mut self) {
        let roomy = f64::from(self.largest_cell / 2).max(self.viewport.magnification());
        self.viewport.zoom(Zoom::To(roomy), self.viewport.middle());
    }
}

/// The mouse and the keyboard's cursor.
impl View {
    pub(crate) fn mouse(&self) -> Option<Pixel> {
        self.mouse
    }

    pub(crate) fn move_mouse(&mut self, pixel: Option<Pixel>) {
        self.mouse = pixel;
        if let (Some(from), Some(to)) = (self.dragged_from, pixel) {
            self.dragged_from = Some(to);
            self.pan_by((from.0 - to.0, from.1 - to.1));
        }
    }

    pub(crate) fn cell_under_mouse(&self) -> Option<Cell> {
        self.mouse.map(|pixel| self.viewport.cell_at(pixel))
    }

    pub(crate) fn is_dragged(&self) -> bool {
        self.dragged_from.is_some()
    }

    /// The view follows the mouse until it is let go.
    pub(crate) fn grab(&mut self) {
        self.dragged_from = self.mouse;
    }

    pub(crate) fn let_go(&mut self) {
        self.dragged_from = None;
    }

    pub(crate) fn pointer(&self) -> Option<&Cell> {
        self.pointer.as_ref()
    }

    pub(crate) fn point_at(&mut self, cell: Option<Cell>) {
        self.pointer = cell;
    }

    /// Points at the middle, unless a cell is pointed at already.
    pub(crate) fn point_somewhere(&mut self) {
        self.pointer.get_or_insert_with(|| self.viewport.cell_at(self.viewport.middle()));
    }

    fn pointer_in_view(&self) -> Option<&Cell> {
        self.pointer.as_ref().filter(|cell| self.viewport.shows(cell))
    }

    /// Where the keyboard acts: at the pointer if it is in view, and otherwise in the middle.
    pub(crate) fn cursor(&self) -> Cell {
        self.pointer_in_view().cloned().unwrap_or_else(|| self.viewport.cell_at(self.viewport.middle()))
    }

    /// The cell so many samples from the cursor, brought into view. The keyboard takes over from the mouse.
    pub(crate) fn step_from_cursor(&mut self, (dx, dy): (i32, i32)) -> Cell {
        let (x, y) = self.cursor();
        let cells = |samples: i32| BigInt::from(samples) << self.viewport.shrink;
        let cell = (x + cells(dx), y + cells(dy));
        self.mouse = None;
        self.viewport.reveal(&cell);
        cell
    }

    pub(crate) fn arrows(&self) -> Arrows {
        self.arrows
    }

    pub(crate) fn switch_arrows(&mut self) {
        self.arrows = match self.arrows {
            Arrows::Pan => Arrows::MoveCursor,
            Arrows::MoveCursor => Arrows::Pan,
        };
    }
}
