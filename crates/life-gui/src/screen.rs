//! The whole picture: a toolbar, the cells, two status lines, and any dialog on top.

use life_core::Lang;
use life_workbench::{Pixel, Workbench};

use crate::painter::{Painter, Target};
use crate::surface::{Area, Surface};
use crate::theme::Theme;

/// In pixels. A larger side is a mistake that would cost gigabytes.
const MAX_SIDE: usize = 1 << 14;

/// A buffer of pixels that shows a workbench.
pub struct Screen {
    painter: Painter,
}

impl Screen {
    /// A screen with room for a canvas of this size, between the toolbar and the status lines.
    pub fn around(canvas: [u16; 2], scale: usize, lang: Lang) -> Screen {
        let painter = Painter {
            surface: Surface::new(0, 0, scale as i32),
            lang,
            theme: Theme::Dark,
            canvas: Area::default(),
            targets: Vec::new(),
            mouse: None,
        };
        let width = usize::from(canvas[0]) * scale;
        let bars = painter.toolbar_height(width as i32) + painter.status_height();
        let mut screen = Screen { painter };
        screen.resize((width, usize::from(canvas[1]) + bars as usize));
        screen
    }

    /// Returns whether the size changed.
    pub fn resize(&mut self, (width, height): (usize, usize)) -> bool {
        let width = width.clamp(1, MAX_SIDE);
        let height = height.clamp(1, MAX_SIDE);
        if (width, height) == self.size() {
            return false;
        }
        let painter = &mut self.painter;
        painter.surface = Surface::new(width, height, painter.surface.scale);
        let top = painter.toolbar_height(width as i32);
        let room = height as i32 - top - painter.status_height();
        painter.canvas = Area::new(0, top, width as i32, room.max(0));
        true
    }

    /// The width and height, in pixels.
    pub fn size(&self) -> (usize, usize) {
        let whole = self.painter.surface.whole;
        (whole.width as usize, whole.height as usize)
    }

    /// The pixels that the cells have.
    pub fn canvas_size(&self) -> [u16; 2] {
        [self.painter.canvas.width as u16, self.painter.canvas.height as u16]
    }

    /// The last frame in reading order, as `0xRRGGBB`.
    pub fn pixels(&self) -> &[u32] {
        &self.painter.surface.pixels
    }

    /// Goes from dark cells to light, or back.
    pub fn switch_theme(&mut self) {
        self.painter.theme = self.painter.theme.other();
    }

    /// Notes where the mouse is, and returns whether that changes the picture.
    pub fn hover(&mut self, position: Option<Pixel>) -> bool {
        let before = self.hovered();
        self.painter.mouse = position;
        before != self.hovered()
    }

    /// What a click would act on, other than the cells.
    pub fn hovered(&self) -> Option<Target> {
        let found = self.painter.targets.iter().rfind(|(area, _)| self.painter.is_hovered(*area));
        found.map(|&(_, target)| target)
    }

    /// Whether the mouse is over the cells.
    pub fn is_over_canvas(&self) -> bool {
        self.painter.is_hovered(self.painter.canvas)
    }

    /// A position from the canvas's corner. It may be past the canvas's edges.
    pub fn canvas_pixel(&self, (x, y): Pixel) -> Pixel {
        (x - self.painter.canvas.x, y - self.painter.canvas.y)
    }

    /// Paints a frame, and returns its generation and population in words.
    pub fn paint(&mut self, bench: &mut Workbench) -> String {
        let scene = bench.scene();
        let hovered = self.hovered();
        let painter = &mut self.painter;
        painter.targets.clear();
        painter.surface.clip = painter.canvas;
        painter.paint_canvas(&scene, &bench.raster(), bench.is_on(life_workbench::Command::GridLines));
        painter.surface.clip = painter.surface.whole;
        painter.paint_toolbar(bench);
        painter.paint_status(&scene, hovered);
        if let Some(panel) = bench.panel() {
            painter.paint_panel(panel);
        }
        scene.status.counts
    }
}
