//! The canvas: cells, grid lines, the selection, labels and the graph.

use life_workbench::{Ink, Outline, Raster, Scene, wording};

use crate::painter::Painter;
use crate::surface::{Area, SMALL};
use crate::theme::{ACCENT, BAR, FAINT, GAP, LINE, TEXT};

/// Grid lines show between cells of at least this many pixels.
const LINED_CELL: usize = 6;

impl Painter {
    pub(crate) fn paint_canvas(&mut self, scene: &Scene, raster: &Raster, lines: bool) {
        self.paint_raster(raster, self.canvas, lines);
        let canvas = self.canvas;
        let scale = self.surface.scale;
        let area_of = |Outline { start, end }: Outline| {
            Area::new(canvas.x + start.0, canvas.y + start.1, end.0 - start.0, end.1 - start.1)
        };
        if let Some(selection) = scene.selection.map(area_of) {
            self.surface.tint(selection, 0x4c9aff);
            self.surface.outline(selection, 0x4c9aff);
        }
        if let Some(cell) = scene.pointer.map(area_of) {
            self.surface.outline(if cell.width < 6 { cell.inset(-3) } else { cell }, 0xffc857);
        }
        for (object, name) in scene.labels.iter().map(|(outline, name)| (area_of(*outline).inset(-2), name)) {
            self.surface.outline(object, Ink::Preview.colour());
            let tag = Area::new(
                object.x,
                object.y - 15 * scale,
                self.surface.text_width(name, SMALL) + 4 * scale,
                15 * scale,
            );
            self.surface.fill(tag, 0x14532d);
            self.surface.text(name, Area { x: tag.x + 2 * scale, ..tag }, SMALL, TEXT);
        }
        if let Some(points) = &scene.graph {
            self.paint_graph(points);
        }
    }

    /// Each row of samples is expanded once, and copied to its other lines.
    pub(crate) fn paint_raster(&mut self, raster: &Raster, area: Area, lines: bool) {
        let area = area.within(self.surface.whole);
        let width = area.width as usize;
        let stride = self.surface.whole.width as usize;
        let cell = raster.cell.max(1);
        if width == 0 || raster.columns * cell < raster.hidden[0] + width {
            return;
        }
        let mut colours = [0; 256];
        Ink::ALL.into_iter().for_each(|ink| colours[ink as usize] = self.theme.colour(ink));
        let lines = lines && cell >= LINED_CELL;
        let line_colour =
            |ink: Ink| if ink == Ink::Outside { colours[ink as usize] } else { self.theme.line() };
        let (mut expanded, mut ruled) = (vec![0; raster.columns * cell], vec![0; raster.columns * cell]);
        let mut targets =
            self.surface.pixels.chunks_mut(stride).skip(area.y as usize).take(area.height as usize);
        for (row, inks) in raster.inks.chunks(raster.columns).enumerate() {
            if cell == 1 {
                expanded.iter_mut().zip(inks).for_each(|(pixel, &ink)| *pixel = colours[ink as usize]);
            } else {
                expanded
                    .chunks_exact_mut(cell)
                    .zip(inks)
                    .for_each(|(pixels, &ink)| pixels.fill(colours[ink as usize]));
            }
            for (x, &ink) in inks.iter().enumerate().take(if lines { usize::MAX } else { 0 }) {
                expanded[(x + 1) * cell - 1] = line_colour(ink);
                ruled[x * cell..][..cell].fill(line_colour(ink));
            }
            for (y, target) in (if row == 0 { raster.hidden[1] } else { 0 }..cell).zip(&mut targets) {
                let source = if lines && y == cell - 1 { &ruled } else { &expanded };
                target[area.x as usize..][..width].copy_from_slice(&source[raster.hidden[0]..][..width]);
            }
        }
    }

    fn paint_graph(&mut self, points: &[f64]) {
        let scale = self.surface.scale;
        let width = (240 + 2 * GAP) * scale;
        let height = 120 * scale;
        let card = Area::new(
            self.canvas.right() - width - GAP * scale,
            self.canvas.bottom() - height - GAP * scale,
            width,
            height,
        );
        self.surface.plate(card, BAR);
        let inner = card.inset(GAP * scale);
        let most = points.iter().copied().fold(1.0, f64::max);
        let title = wording::graph_title(most);
        self.surface.text(&title, Area { height: 14 * scale, ..inner }, SMALL, FAINT);
        let slots = points.len().max(30) as i32;
        for (i, point) in (0..).zip(points) {
            let left = i * inner.width / slots;
            let right = (i + 1) * inner.width / slots;
            let tall = ((point / most * f64::from(inner.height - LINE * scale)) as i32).max(scale);
            let bar = Area::new(inner.x + left, inner.bottom() - tall, right - left, tall);
            self.surface.fill(bar, ACCENT);
            self.surface.fill(Area { height: scale, ..bar }, TEXT);
        }
    }
}
