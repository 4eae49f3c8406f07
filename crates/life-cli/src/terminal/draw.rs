//! Draws a scene in characters.

use life_workbench::{Ink, Key, Outline, Panel, Raster, Scene, Tone, Workbench};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::{Color, Modifier, Style as Look, Stylize};
use ratatui::symbols::border;
use ratatui::text::Line;
use ratatui::widgets::{Block, Clear, Paragraph, Sparkline, Widget};
use textwrap::{Options, WordSplitter};

use super::STATUS_ROWS;
use super::style::{Style, is_lit};

const PANEL_WIDTH: u16 = 72;
const ASCII_BORDER: border::Set<'_> = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

/// What a click on a panel means.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Key(Key),
    Line(usize),
}

pub(super) struct Painter {
    pub(super) style: Style,
    colour: bool,
    targets: Vec<(Rect, Target)>,
    /// Where the cells were last drawn.
    canvas: Rect,
}

/// The nearest of the 256 colours, which far more terminals have than true colour.
fn colour(rgb: u32) -> Color {
    let level = |shift: u32| ((rgb >> shift & 0xff).saturating_sub(35) / 40) as u8;
    Color::Indexed(16 + 36 * level(16) + 6 * level(8) + level(0))
}

/// The panel with its sentences cut to fit inside its border and margins.
fn wrapped(panel: Panel, screen: Rect) -> Panel {
    let columns = PANEL_WIDTH.min(screen.width).saturating_sub(4).max(1);
    let width = Options::new(columns.into()).word_splitter(WordSplitter::NoHyphenation);
    panel.wrapped(|sentence| textwrap::wrap(sentence, &width))
}

impl Painter {
    pub(super) fn new(style: Style, colour: bool) -> Painter {
        Painter { style, colour, targets: Vec::new(), canvas: Rect::new(0, 0, 80, 22) }
    }

    pub(super) fn target_at(&self, position: Position) -> Option<Target> {
        self.targets.iter().find(|(area, _)| area.contains(position)).map(|pair| pair.1)
    }

    pub(super) fn paint(&mut self, frame: &mut Frame<'_>, bench: &mut Workbench) {
        let (scene, whole) = (bench.scene(), frame.area());
        let [canvas, status, message] = Layout::vertical([
            Constraint::Min(1),
            Constraint::Length(1),
            Constraint::Length(STATUS_ROWS - 1),
        ])
        .areas(whole);
        (self.canvas, self.targets) = (canvas, Vec::new());
        let buffer = frame.buffer_mut();
        self.cells(&scene.raster, self.style, canvas, buffer);
        if let Some(selection) = scene.selection {
            buffer.set_style(self.area_of(selection), Modifier::REVERSED);
        }
        for (outline, name) in &scene.labels {
            let object = self.area_of(*outline);
            let above = Rect {
                y: object.y.saturating_sub(1),
                height: object.height.min(1),
                width: name.chars().count() as u16,
                ..object
            };
            Line::from(name.as_str())
                .style(self.tinted(Ink::Preview))
                .render(above.intersection(canvas), buffer);
        }
        if let Some(graph) = &scene.graph {
            self.graph(graph, canvas, buffer);
        }
        Line::from(format!("{} | {}", scene.status.counts, scene.status.facts.join(" | ")))
            .reversed()
            .render(status, buffer);
        let [said, hint] = Layout::horizontal([
            Constraint::Fill(1),
            Constraint::Length(scene.hint.chars().count() as u16 + 1),
        ])
        .areas(message);
        Line::from(scene.hint.as_str()).right_aligned().render(hint, buffer);
        let said = if scene.message.chars().count() > said.width.into() { message } else { said };
        let look = if scene.tone == Tone::Error { self.tinted(Ink::Death).bold() } else { Look::new() };
        Line::from(format!("{:1$}", scene.message, said.width.into())).style(look).render(said, buffer);

        let cursor = match bench.panel() {
            Some(panel) => self.panel(&wrapped(panel, whole), whole, buffer),
            None => scene
                .pointer
                .map(|cell| self.area_of(cell))
                .filter(|area| !area.is_empty())
                .map(Rect::as_position),
        };
        if let Some(cursor) = cursor.filter(|&cursor| whole.contains(cursor)) {
            frame.set_cursor_position(cursor);
        }
    }

    /// The last frame as plain lines, without what is past a grid's edges.
    pub(super) fn transcript(&self, scene: &Scene) -> Vec<String> {
        let mut buffer = Buffer::empty(self.canvas);
        self.cells(&scene.raster, self.style, self.canvas, &mut buffer);
        let row = |y: u16| {
            let on_grid = |&x: &u16| {
                !self.is_outside(&scene.raster, self.style, x, y) || buffer[(x, y)].symbol() == "|"
            };
            let cells: String =
                (0..self.canvas.width).filter(on_grid).map(|x| buffer[(x, y)].symbol()).collect();
            Some(cells).filter(|cells| !cells.is_empty())
        };
        std::iter::once(scene.status.counts.clone()).chain((0..self.canvas.height).filter_map(row)).collect()
    }

    fn tinted(&self, ink: Ink) -> Look {
        // Plain cells keep the terminal's own colours, which suit its background.
        if self.colour && !matches!(ink, Ink::Alive | Ink::Dead | Ink::Outside) {
            Look::new().fg(colour(ink.colour()))
        } else {
            Look::new()
        }
    }

    fn area_of(&self, outline: Outline) -> Rect {
        let (first, last) = (
            self.style.character(outline.start),
            self.style.character((outline.end.0 - 1, outline.end.1 - 1)),
        );
        let clamp = |at: i32, end: u16| at.clamp(0, end.into()) as u16;
        let (x, y) = (clamp(first.0, self.canvas.width), clamp(first.1, self.canvas.height));
        Rect::new(
            x,
            y,
            clamp(last.0 + 1, self.canvas.width).saturating_sub(x),
            clamp(last.1 + 1, self.canvas.height).saturating_sub(y),
        )
    }

    fn inks(raster: &Raster, style: Style, column: u16, row: u16) -> impl Iterator<Item = Ink> {
        let ((left, top), (across, down)) = (style.pixel(column, row), style.density());
        (0..across * down).map(move |i| raster.at(left as usize + i % across, top as usize + i / across))
    }

    fn is_outside(&self, raster: &Raster, style: Style, column: u16, row: u16) -> bool {
        Painter::inks(raster, style, column, row).all(|ink| ink == Ink::Outside)
    }

    fn cells(&self, raster: &Raster, style: Style, area: Rect, buffer: &mut Buffer) {
        for (column, row) in (0..area.height).flat_map(|row| (0..area.width).map(move |column| (column, row)))
        {
            let (left, top) = style.pixel(column, row);
            let outside = self.is_outside(raster, style, column, row);
            let is_bar = style == Style::Table && column % 2 == 0;
            let glyph = match style {
                _ if is_bar && outside && self.is_outside(raster, style, column.saturating_sub(1), row) => {
                    ' '
                }
                _ if is_bar => '|',
                // These styles leave dead cells blank, so the edge shows from the other side.
                Style::Blocks | Style::Braille if outside => '░',
                _ => style.glyph(|x, y| raster.at(left as usize + x, top as usize + y)),
            };
            let lit = Painter::inks(raster, style, column, row).find(|&ink| is_lit(ink) && !is_bar);
            buffer[(area.x + column, area.y + row)]
                .set_char(glyph)
                .set_style(lit.map_or(Look::new(), |ink| self.tinted(ink)));
        }
    }

    fn frame(&self, title: String) -> Block<'static> {
        let ascii = matches!(self.style, Style::Ascii | Style::Table);
        Block::bordered()
            .border_set(if ascii { ASCII_BORDER } else { border::ROUNDED })
            .title(format!(" {title} "))
    }

    fn graph(&self, points: &[f64], canvas: Rect, buffer: &mut Buffer) {
        let (width, height) = (canvas.width.min(42), canvas.height.min(8));
        let area = Rect::new(canvas.right() - width, canvas.bottom() - height, width, height);
        let points = &points[points.len().saturating_sub(width.saturating_sub(2).into())..];
        let most = points.iter().copied().fold(1.0, f64::max);
        let heights: Vec<u64> = points.iter().map(|point| (point / most * 1000.0) as u64).collect();
        Clear.render(area, buffer);
        let title = if most < 1e12 {
            format!("population, max {most}")
        } else {
            format!("population, max {most:.3e}")
        };
        Sparkline::default()
            .block(self.frame(title))
            .data(heights)
            .style(self.tinted(Ink::Birth))
            .render(area, buffer);
    }

    /// Returns where typing goes.
    fn panel(&mut self, panel: &Panel, whole: Rect, buffer: &mut Buffer) -> Option<Position> {
        let (input, notes) = (
            u16::from(panel.input.is_some()),
            panel.notes.len().max(if panel.preview.is_some() { 2 } else { 0 }) as u16,
        );
        let lines = if panel.preview.is_some() {
            16
        } else {
            panel.lines.len().min(if input > 0 { 10 } else { 200 }) as u16
        };
        let area =
            whole.centered(Constraint::Length(PANEL_WIDTH), Constraint::Length(input + notes + lines + 3));
        let block = self.frame(panel.title.clone());
        let inner = block.inner(area).inner(ratatui::layout::Margin::new(1, 0));
        Clear.render(area, buffer);
        block.render(area, buffer);
        let rows = [
            Constraint::Length(input),
            Constraint::Length(notes),
            Constraint::Fill(1),
            Constraint::Length(1),
        ];
        let [input, notes, body, buttons] = Layout::vertical(rows).areas(inner);
        let look = if panel.tone == Tone::Error { self.tinted(Ink::Death).bold() } else { Look::new() };
        Paragraph::new(panel.notes.join("\n")).style(look).render(notes, buffer);

        let [list, preview] = Layout::horizontal([
            Constraint::Fill(1),
            Constraint::Percentage(if panel.preview.is_some() { 45 } else { 0 }),
        ])
        .areas(body);
        for (line, row) in panel.visible(list.height.into()).zip(list.rows()) {
            let text = Line::from(panel.lines[line].as_str());
            if panel.selected == Some(line) { text.reversed() } else { text }.render(row, buffer);
            self.targets.push((row, Target::Line(line)));
        }
        if let Some(pattern) = &panel.preview {
            let fits = pattern.bounds().is_none_or(|live| {
                live.width <= preview.width.into() && live.height <= preview.height.into()
            });
            let style = if fits { Style::Ascii } else { Style::Braille };
            let (width, height) = style.pixel(preview.width, preview.height);
            self.cells(&Raster::thumbnail(pattern, [width as u16, height as u16], 1), style, preview, buffer);
        }
        let mut x = buttons.x;
        for (label, key) in &panel.buttons {
            let button = Rect { x, width: label.chars().count() as u16 + 2, ..buttons }.intersection(buttons);
            Line::from(format!("[{label}]")).bold().render(button, buffer);
            self.targets.push((button, Target::Key(*key)));
            x = button.right() + 1;
        }
        if panel.visible(list.height.into()).end < panel.lines.len() {
            Line::from("...").right_aligned().render(buttons, buffer);
        }
        let typed: Vec<char> = panel.input.as_ref()?.chars().collect();
        let shown =
            String::from_iter(&typed[typed.len().saturating_sub(input.width.saturating_sub(3).into())..]);
        let line = Line::from(format!("> {shown}"));
        let end = Position::new(input.x + line.width() as u16, input.y);
        line.render(input, buffer);
        Some(end)
    }
}
