//! Draws a scene in characters.

use life_workbench::{Ink, Outline, Panel, PanelKind, Raster, Scene, Workbench, wording};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::{Modifier, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Clear, Sparkline, Widget};

use super::brush::Brush;
use super::panel::{BORDERS_AND_BUTTONS, PanelPainter, Target, wrapped};
use super::states::StateColours;
use super::style::Style;

pub(super) const STATUS_ROWS: u16 = 2;

pub(super) struct Painter {
    pub(super) brush: Brush,
    targets: Vec<(Rect, Target)>,
    /// Where the cells were last drawn.
    canvas: Rect,
}

impl Painter {
    pub(super) fn new(style: Style, has_colour: bool) -> Painter {
        Painter { brush: Brush { style, has_colour }, targets: Vec::new(), canvas: Rect::new(0, 0, 80, 22) }
    }

    pub(super) fn target_at(&self, position: Position) -> Option<Target> {
        self.targets.iter().find(|(area, _)| area.contains(position)).map(|pair| pair.1)
    }

    pub(super) fn paint(&mut self, frame: &mut Frame<'_>, bench: &mut Workbench) {
        let scene = bench.scene();
        let whole = frame.area();
        let rows = [Constraint::Min(1), Constraint::Length(1), Constraint::Length(STATUS_ROWS - 1)];
        let [canvas, status, message] = Layout::vertical(rows).areas(whole);
        self.canvas = canvas;
        self.targets.clear();

        let buffer = frame.buffer_mut();
        self.world(&bench.raster(), &scene, buffer);
        let facts = scene.status.facts.join(" | ");
        Line::from(format!("{} | {facts}", scene.status.counts)).reversed().render(status, buffer);
        self.message(&scene, message, buffer);

        let pointer = scene.pointer.map(|cell| self.area_of(cell)).filter(|area| !area.is_empty());
        let cursor = match bench.panel() {
            Some(panel) => {
                let panel = wrapped(panel, whole);
                let states = matches!(panel.kind, PanelKind::States)
                    .then(|| StateColours::new(&bench.life().full_rule().colours(), self.brush.has_colour));
                let room = self.room_for(&panel, &scene);
                let mut painter = PanelPainter { brush: self.brush, targets: &mut self.targets };
                painter.paint(&panel, states.as_ref(), room, buffer)
            }
            None => pointer.map(Rect::as_position),
        };
        if let Some(cursor) = cursor.filter(|&cursor| whole.contains(cursor)) {
            frame.set_cursor_position(cursor);
        }
    }

    /// The cells, and what is laid over them.
    fn world(&self, raster: &Raster, scene: &Scene, buffer: &mut Buffer) {
        self.brush.cells(raster, self.canvas, buffer);
        if let Some(selection) = scene.selection {
            buffer.set_style(self.area_of(selection), Modifier::REVERSED);
        }
        if let Some(explained) = &scene.explained {
            buffer.set_style(self.area_of(explained.cell), Modifier::REVERSED);
        }
        let prospect = scene.prospect.as_ref().map(|prospect| format!("* {prospect}"));
        for (words, row) in scene.measures.iter().chain(&prospect).zip(self.canvas.rows()) {
            Line::from(format!(" {words}"))
                .style(self.brush.tinted(Ink::Future))
                .right_aligned()
                .render(row, buffer);
        }
        for (outline, name) in &scene.labels {
            let object = self.area_of(*outline);
            let above = Rect {
                y: object.y.saturating_sub(1),
                height: object.height.min(1),
                width: name.chars().count() as u16,
                ..object
            };
            let label = Line::from(name.as_str()).style(self.brush.tinted(Ink::Preview));
            label.render(above.intersection(self.canvas), buffer);
        }
        if let Some(graph) = &scene.graph {
            self.graph(graph, self.canvas, buffer);
        }
    }

    /// A panel keeps off the status lines, and off the cell that it explains if it can.
    fn room_for(&self, panel: &Panel, scene: &Scene) -> Rect {
        let (PanelKind::Explanation, Some(explained)) = (&panel.kind, &scene.explained) else {
            return self.canvas;
        };
        let cell = self.area_of(explained.cell);
        let above = Rect { height: cell.y.saturating_sub(1), ..self.canvas };
        let top = (cell.bottom() + 1).min(self.canvas.bottom());
        let below = Rect { y: top, height: self.canvas.bottom() - top, ..self.canvas };
        let roomier = if above.height > below.height { above } else { below };
        if usize::from(roomier.height) >= panel.lines.len() + usize::from(BORDERS_AND_BUTTONS) {
            roomier
        } else {
            self.canvas
        }
    }

    /// A long message covers the hint.
    fn message(&self, scene: &Scene, line: Rect, buffer: &mut Buffer) {
        let hint_width = scene.hint.chars().count() as u16 + 1;
        let [left, right] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(hint_width)]).areas(line);
        Line::from(scene.hint.as_str()).right_aligned().render(right, buffer);
        let area = if scene.message.chars().count() > left.width.into() { line } else { left };
        let padded = format!("{:1$}", scene.message, area.width.into());
        Line::from(padded).style(self.brush.look_of(scene.tone)).render(area, buffer);
    }

    /// The last frame as plain lines, without what is past a grid's edges.
    pub(super) fn transcript(&self, bench: &mut Workbench) -> Vec<String> {
        let mut raster = bench.raster();
        // What lies ahead is no part of the world.
        raster
            .inks
            .iter_mut()
            .filter(|ink| matches!(ink, Ink::Trail | Ink::Future))
            .for_each(|ink| *ink = Ink::Dead);
        let mut buffer = Buffer::empty(self.canvas);
        // Blocks that only their colour tells from live cells are left out.
        Brush { has_colour: false, ..self.brush }.cells(&raster, self.canvas, &mut buffer);
        let row = |y: u16| {
            let on_grid = |&x: &u16| !self.brush.is_outside(&raster, x, y) || buffer[(x, y)].symbol() == "|";
            let cells: String =
                (0..self.canvas.width).filter(on_grid).map(|x| buffer[(x, y)].symbol()).collect();
            Some(cells).filter(|cells| !cells.is_empty())
        };
        std::iter::once(bench.scene().status.counts).chain((0..self.canvas.height).filter_map(row)).collect()
    }

    fn area_of(&self, outline: Outline) -> Rect {
        let first = self.brush.style.character(outline.start);
        let last = self.brush.style.character((outline.end.0 - 1, outline.end.1 - 1));
        let clamp = |at: i32, end: u16| at.clamp(0, end.into()) as u16;
        let x = clamp(first.0, self.canvas.width);
        let y = clamp(first.1, self.canvas.height);
        Rect::new(
            x,
            y,
            clamp(last.0 + 1, self.canvas.width).saturating_sub(x),
            clamp(last.1 + 1, self.canvas.height).saturating_sub(y),
        )
    }

    fn graph(&self, points: &[f64], canvas: Rect, buffer: &mut Buffer) {
        let width = canvas.width.min(42);
        let height = canvas.height.min(8);
        let area = Rect::new(canvas.right() - width, canvas.bottom() - height, width, height);
        let points = &points[points.len().saturating_sub(width.saturating_sub(2).into())..];
        let most = points.iter().copied().fold(1.0, f64::max);
        let heights: Vec<u64> = points.iter().map(|point| (point / most * 1000.0) as u64).collect();
        Clear.render(area, buffer);
        let title = wording::graph_title(most);
        Sparkline::default()
            .block(self.brush.frame(title))
            .data(heights)
            .style(self.brush.tinted(Ink::Birth))
            .render(area, buffer);
    }
}
