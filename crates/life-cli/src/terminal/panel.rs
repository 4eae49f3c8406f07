//! Draws a dialog's panel, and notes what a click on each part of it means.

use life_core::State;
use life_workbench::{Ink, Key, Panel, Raster};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget};
use textwrap::{Options, WordSplitter};

use super::brush::Brush;
use super::states::StateColours;
use super::style::Style;

const PANEL_WIDTH: u16 = 72;
pub(super) const BORDERS_AND_BUTTONS: u16 = 3;

/// What a click on a panel means.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Key(Key),
    Line(usize),
}

pub(super) struct PanelPainter<'a> {
    pub(super) brush: Brush,
    pub(super) targets: &'a mut Vec<(Rect, Target)>,
}

/// The panel with its sentences cut to fit inside its border and margins.
pub(super) fn wrapped(panel: Panel, screen: Rect) -> Panel {
    let columns = PANEL_WIDTH.min(screen.width).saturating_sub(4).max(1);
    let width = Options::new(columns.into()).word_splitter(WordSplitter::NoHyphenation);
    panel.wrapped(|sentence| textwrap::wrap(sentence, &width))
}

impl PanelPainter<'_> {
    /// Returns where typing goes.
    pub(super) fn paint(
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
        let block = self.brush.frame(panel.title.clone());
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
        Paragraph::new(panel.notes.join("\n")).style(self.brush.look_of(panel.tone)).render(notes, buffer);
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
            Brush { style, ..self.brush }.cells(
                &Raster::thumbnail(pattern, rule, [width as u16, height as u16], 1),
                preview,
                buffer,
            );
        }
    }

    /// A few cells in this state, as the canvas would show them.
    fn sample_of(&self, state: State, colours: &StateColours) -> Span<'static> {
        let glyph = match self.brush.style {
            _ if state == 0 => return Span::raw("    "),
            Style::Ascii | Style::Table => self.brush.style.glyph_of_state(state),
            Style::Blocks | Style::Braille => self.brush.style.glyph(|_, _| Ink::Alive),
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
