//! Draws a scene in characters.

use life_core::State;
use life_workbench::{Ink, Key, Outline, Panel, PanelKind, Raster, Scene, Tone, Workbench, wording};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::style::{Modifier, Style as Look, Stylize};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Paragraph, Sparkline, Widget};
use textwrap::{Options, WordSplitter};

use super::states::{StateColours, colour};
use super::style::{Style, is_lit};

pub(super) const STATUS_ROWS: u16 = 2;
const PANEL_WIDTH: u16 = 72;
const BORDERS_AND_BUTTONS: u16 = 3;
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
                    .then(|| StateColours::new(&bench.life().full_rule().colours(), self.colour));
                self.panel(&panel, states.as_ref(), self.room_for(&panel, &scene), buffer)
            }
            None => pointer.map(Rect::as_position),
        };
        if let Some(cursor) = cursor.filter(|&cursor| whole.contains(cursor)) {
            frame.set_cursor_position(cursor);
        }
    }

    /// The cells, and what is laid over them.
    fn world(&self, raster: &Raster, scene: &Scene, buffer: &mut Buffer) {
        self.cells(raster, self.style, self.canvas, buffer);
        if let Some(selection) = scene.selection {
            buffer.set_style(self.area_of(selection), Modifier::REVERSED);
        }
        if let Some(explained) = &scene.explained {
            buffer.set_style(self.area_of(explained.cell), Modifier::REVERSED);
        }
        let prospect = scene.prospect.as_ref().map(|prospect| format!("* {prospect}"));
        for (words, row) in scene.measures.iter().chain(&prospect).zip(self.canvas.rows()) {
            Line::from(format!(" {words}"))
                .style(self.tinted(Ink::Future))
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
            let label = Line::from(name.as_str()).style(self.tinted(Ink::Preview));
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
        Line::from(padded).style(self.look_of(scene.tone)).render(area, buffer);
    }

    fn look_of(&self, tone: Tone) -> Look {
        match tone {
            Tone::Plain => Look::new(),
            Tone::Error => self.tinted(Ink::Death).bold(),
        }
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
        Painter::new(self.style, false).cells(&raster, self.style, self.canvas, &mut buffer);
        let row = |y: u16| {
            let on_grid =
                |&x: &u16| !self.is_outside(&raster, self.style, x, y) || buffer[(x, y)].symbol() == "|";
            let cells: String =
                (0..self.canvas.width).filter(on_grid).map(|x| buffer[(x, y)].symbol()).collect();
            Some(cells).filter(|cells| !cells.is_empty())
        };
        std::iter::once(bench.scene().status.counts).chain((0..self.canvas.height).filter_map(row)).collect()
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
        let first = self.style.character(outline.start);
        let last = self.style.character((outline.end.0 - 1, outline.end.1 - 1));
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

    fn inks(raster: &Raster, style: Style, column: u16, row: u16) -> impl Iterator<Item = Ink> {
        let (left, top) = style.pixel(column, row);
        let (across, down) = style.density();
        (0..across * down).map(move |i| raster.at(left as usize + i % across, top as usize + i / across))
    }

    fn is_outside(&self, raster: &Raster, style: Style, column: u16, row: u16) -> bool {
        Painter::inks(raster, style, column, row).all(|ink| ink == Ink::Outside)
    }

    fn cells(&self, raster: &Raster, style: Style, area: Rect, buffer: &mut Buffer) {
        let states = (!raster.states.is_empty()).then(|| StateColours::new(&raster.colours, self.colour));
        for (column, row) in (0..area.height).flat_map(|row| (0..area.width).map(move |column| (column, row)))
        {
            let (left, top) = style.pixel(column, row);
            let outside = self.is_outside(raster, style, column, row);
            let is_bar = style == Style::Table && column % 2 == 0;
            let states = states.as_ref().filter(|_| !is_bar);
            if let Some((glyph, look)) =
                states.and_then(|it| it.character(raster, style, (left as usize, top as usize)))
            {
                buffer[(area.x + column, area.y + row)].set_char(glyph).set_style(look);
                continue;
            }
            let inks = || Painter::inks(raster, style, column, row);
            let lit = inks().find(|&ink| is_lit(ink) && !is_bar);
            let ahead = [Ink::Future, Ink::Trail]
                .into_iter()
                .find(|&ghost| lit.is_none() && inks().any(|ink| ink == ghost));
            let glyph = match style {
                _ if is_bar && outside && self.is_outside(raster, style, column.saturating_sub(1), row) => {
                    ' '
                }
                _ if is_bar => '|',
                _ if ahead == Some(Ink::Future) => '*',
                _ if ahead == Some(Ink::Trail) => ':',
                // These styles leave dead cells blank, so the edge shows from the other side.
                Style::Blocks | Style::Braille if outside => '░',
                _ => style.glyph(|x, y| raster.at(left as usize + x, top as usize + y)),
            };
            let shown = lit.or(ahead.map(|_| Ink::Future).filter(|_| !is_bar));
            buffer[(area.x + column, area.y + row)]
                .set_char(glyph)
                .set_style(shown.map_or(Look::new(), |ink| self.tinted(ink)));
        }
    }

    fn frame(&self, title: String) -> Block<'static> {
        let ascii = matches!(self.style, Style::Ascii | Style::Table);
        Block::bordered()
            .border_set(if ascii { ASCII_BORDER } else { border::ROUNDED })
            .title(format!(" {title} "))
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
            .block(self.frame(title))
            .data(heights)
            .style(self.tinted(Ink::Birth))
            .render(area, buffer);
    }

    /// Returns where typing goes.
    fn panel(
        &mut self,
        panel: &Panel,
        states: Option<&StateColours>,
        room: Rect,
        buffer: &mut Buffer,
    ) -> Option<Position> {
        let input_rows = u16::from(panel.input.is_some());
        // The library keeps its size while it is searched.
        let (note_rows, list_rows) = match (&panel.preview, &panel.input) {
            (Some(_), _) => (panel.notes.len().max(2), 16),
            (None, Some(_)) => (panel.notes.len(), panel.lines.len().min(10)),
            (None, None) => (panel.notes.len(), panel.lines.len().min(200)),
        };
        let height = input_rows + (note_rows + list_rows) as u16 + BORDERS_AND_BUTTONS;
        let area = room.centered(Constraint::Length(PANEL_WIDTH), Constraint::Length(height));
        let block = self.frame(panel.title.clone());
        let inner = block.inner(area).inner(Margin::new(1, 0));
        Clear.render(area, buffer);
        block.render(area, buffer);

        let rows = [
            Constraint::Length(input_rows),
            Constraint::Length(note_rows as u16),
            Constraint::Fill(1),
            Constraint::Length(1),
        ];
        let [input, notes, body, buttons] = Layout::vertical(rows).areas(inner);
        Paragraph::new(panel.notes.join("\n")).style(self.look_of(panel.tone)).render(notes, buffer);
        self.list(panel, states, body, buffer);
        self.buttons(panel, buttons, buffer);
        if panel.visible(body.height.into()).end < panel.lines.len() {
            Line::from("...").right_aligned().render(buttons, buffer);
        }
        Some(input_line(panel.input.as_ref()?, input, buffer))
    }

    /// If the lines are `states`, each has a sample of its colour.
    fn list(&mut self, panel: &Panel, states: Option<&StateColours>, area: Rect, buffer: &mut Buffer) {
        let preview_share = Constraint::Percentage(if panel.preview.is_some() { 45 } else { 0 });
        let [list, preview] = Layout::horizontal([Constraint::Fill(1), preview_share]).areas(area);
        for (line, row) in panel.visible(list.height.into()).zip(list.rows()) {
            let text = Line::from(panel.lines[line].as_str());
            let sample = states.map(|states| self.sample_of(line as State, states)).unwrap_or_default();
            let [left, right] =
                Layout::horizontal([Constraint::Length(sample.width() as u16), Constraint::Fill(1)])
                    .areas(row);
            sample.render(left, buffer);
            if panel.selected == Some(line) { text.reversed() } else { text }.render(right, buffer);
            self.targets.push((row, Target::Line(line)));
        }
        if let Some((pattern, rule)) = &panel.preview {
            let fits = pattern.bounds().is_none_or(|live| {
                live.width <= preview.width.into() && live.height <= preview.height.into()
            });
            let style = if fits { Style::Ascii } else { Style::Braille };
            let (width, height) = style.pixel(preview.width, preview.height);
            self.cells(
                &Raster::thumbnail(pattern, rule, [width as u16, height as u16], 1),
                style,
                preview,
                buffer,
            );
        }
    }

    /// A few cells in this state, as the canvas would show them.
    fn sample_of(&self, state: State, colours: &StateColours) -> Span<'static> {
        let glyph = match self.style {
            _ if state == 0 => return Span::raw("    "),
            Style::Ascii | Style::Table => self.style.glyph_of_state(state),
            Style::Blocks | Style::Braille => self.style.glyph(|_, _| Ink::Alive),
        };
        Span::styled(format!("{glyph}{glyph}{glyph} "), colours.look(state))
    }

    fn buttons(&mut self, panel: &Panel, row: Rect, buffer: &mut Buffer) {
        let mut x = row.x;
        for (label, key) in &panel.buttons {
            let button = Rect { x, width: label.chars().count() as u16 + 2, ..row }.intersection(row);
            Line::from(format!("[{label}]")).bold().render(button, buffer);
            self.targets.push((button, Target::Key(*key)));
            x = button.right() + 1;
        }
    }
}

/// Shows the end of what has been typed, and returns the place after it.
fn input_line(typed: &str, row: Rect, buffer: &mut Buffer) -> Position {
    let room = usize::from(row.width.saturating_sub(3));
    let shown: String = typed.chars().skip(typed.chars().count().saturating_sub(room)).collect();
    let line = Line::from(format!("> {shown}"));
    let end = Position::new(row.x + line.width() as u16, row.y);
    line.render(row, buffer);
    end
}
