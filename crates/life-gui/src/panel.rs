//! A dialog, over the cells.

use life_workbench::{Key, Panel, Raster, Tone};
use textwrap::{Options, WordSplitter};

use crate::painter::{Painter, Target};
use crate::surface::{Area, BODY, BOLD};
use crate::theme::{ACCENT, BAR, ERROR, FAINT, GAP, HOVER, LINE, TEXT};

const WIDTH: i32 = 700;
const PADDING: i32 = 16;

impl Painter {
    fn panel_width(&self) -> i32 {
        (WIDTH * self.surface.scale).min(self.surface.whole.width)
    }

    fn panel_columns(&self) -> usize {
        ((self.panel_width() - 2 * PADDING * self.surface.scale) / self.surface.text_width("m", BODY)).max(1)
            as usize
    }

    pub(crate) fn paint_panel(&mut self, panel: Panel) {
        let width = Options::new(self.panel_columns()).word_splitter(WordSplitter::NoHyphenation);
        let panel = &panel.wrapped(|sentence| textwrap::wrap(sentence, &width));
        let whole = self.surface.whole;
        let scale = self.surface.scale;
        let line = LINE * scale;
        let gap = GAP * scale;
        let notes = panel.notes.len().max(if panel.preview.is_some() { 2 } else { 0 }) as i32;
        let input_height = if panel.input.is_some() { line + 2 * gap } else { 0 };
        let fixed = 2 * PADDING * scale + (2 + notes) * line + input_height + 5 * gap;
        // A list keeps its height while it is filtered, so that the buttons stay put.
        let wanted = if panel.preview.is_some() {
            16
        } else if panel.input.is_some() {
            8
        } else {
            panel.lines.len() as i32
        };
        let rows = wanted.min((whole.height - fixed) / line).max(0);
        let width = self.panel_width();
        let height = fixed + rows * line;
        let card = Area::new((whole.width - width) / 2, ((whole.height - height) / 2).max(0), width, height);
        self.surface.tint(self.canvas, 0);
        self.surface.plate(card.inset(-scale), HOVER);
        self.surface.plate(card, BAR);
        self.targets.retain(|(area, _)| area.within(card).width == 0 || area.within(card).height == 0);

        let inner = card.inset(PADDING * scale);
        let mut y = inner.y;
        let mut take = |height: i32| {
            y += height;
            Area { y: y - height, height, ..inner }
        };
        self.surface.text(&panel.title, take(line), BOLD, TEXT);
        take(gap);
        if let Some(input) = &panel.input {
            let field = Area { height: line + gap, ..take(input_height) };
            self.surface.fill(field, 0x0d0f14);
            self.surface.outline(field, ACCENT);
            let typed: Vec<char> = input.chars().chain(['_']).collect();
            let shown = String::from_iter(
                &typed[typed.len().saturating_sub(self.panel_columns().saturating_sub(2))..],
            );
            self.surface.text(&shown, Area { x: field.x + gap, ..field }, BODY, TEXT);
        }
        let colour = if panel.tone == Tone::Error {
            ERROR
        } else if panel.input.is_some() {
            FAINT
        } else {
            TEXT
        };
        for note in 0..notes as usize {
            self.surface.text(panel.notes.get(note).map_or("", String::as_str), take(line), BODY, colour);
        }
        take(gap);
        self.paint_lines(panel, take(rows * line));
        take(2 * gap);
        self.paint_buttons(panel, take(line + gap), rows as usize);
    }

    fn paint_lines(&mut self, panel: &Panel, mut list: Area) {
        let line = LINE * self.surface.scale;
        if let Some(pattern) = &panel.preview {
            let side = list.width * 2 / 5;
            let preview = Area { x: list.right() - side, width: side, ..list }.within(self.surface.whole);
            self.paint_raster(
                &Raster::thumbnail(pattern, [preview.width as u16, preview.height as u16], 20),
                preview,
                true,
            );
            list.width -= side + GAP * self.surface.scale;
        }
        for (row, index) in (0..).zip(panel.visible((list.height / line) as usize)) {
            let area = Area { y: list.y + row * line, height: line, ..list };
            if panel.input.is_some() {
                if panel.selected == Some(index) || self.is_hovered(area) {
                    self.surface.plate(area, if panel.selected == Some(index) { ACCENT } else { HOVER });
                }
                self.targets.push((area, Target::Line(index)));
            }
            let indent = if panel.input.is_some() { GAP * self.surface.scale } else { 0 };
            self.surface.text(
                &panel.lines[index],
                Area { x: area.x + indent, ..area }.within(area),
                BODY,
                TEXT,
            );
        }
    }

    fn paint_buttons(&mut self, panel: &Panel, row: Area, rows: usize) {
        let gap = GAP * self.surface.scale;
        let mut x = row.x;
        let pages = [("<".to_owned(), Key::PageUp), (">".to_owned(), Key::PageDown)]
            .into_iter()
            .filter(|_| panel.lines.len() > rows);
        for (i, (label, key)) in panel.buttons.iter().cloned().chain(pages).enumerate() {
            let area = Area { x, width: self.surface.text_width(&label, BODY) + 3 * gap, ..row };
            self.button(area, Target::Key(key), i == 0 && key == Key::Enter);
            self.surface.text(&label, Area { x: x + 3 * gap / 2, ..area }, BODY, TEXT);
            x = area.right() + gap;
        }
    }
}
