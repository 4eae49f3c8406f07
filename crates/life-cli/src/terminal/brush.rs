//! Draws cells and borders in one style, with or without colour.

use life_workbench::{Ink, Raster, Tone};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style as Look;
use ratatui::symbols::border;
use ratatui::widgets::Block;

use super::states::{StateColours, colour};
use super::style::{Style, is_lit};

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

#[derive(Clone, Copy)]
pub(super) struct Brush {
    pub(super) style: Style,
    pub(super) has_colour: bool,
}

impl Brush {
    pub(super) fn look_of(self, tone: Tone) -> Look {
        match tone {
            Tone::Plain => Look::new(),
            Tone::Error => self.tinted(Ink::Death).bold(),
        }
    }

    pub(super) fn tinted(self, ink: Ink) -> Look {
        // Plain cells keep the terminal's own colours, which suit its background.
        if self.has_colour && !matches!(ink, Ink::Alive | Ink::Dead | Ink::Outside) {
            Look::new().fg(colour(ink.colour()))
        } else {
            Look::new()
        }
    }

    fn inks(self, raster: &Raster, column: u16, row: u16) -> impl Iterator<Item = Ink> {
        let (left, top) = self.style.pixel(column, row);
        let (across, down) = self.style.density();
        (0..across * down).map(move |i| raster.at(left as usize + i % across, top as usize + i / across))
    }

    pub(super) fn is_outside(self, raster: &Raster, column: u16, row: u16) -> bool {
        self.inks(raster, column, row).all(|ink| ink == Ink::Outside)
    }

    pub(super) fn cells(self, raster: &Raster, area: Rect, buffer: &mut Buffer) {
        let style = self.style;
        let states = (!raster.states.is_empty()).then(|| StateColours::new(&raster.colours, self.has_colour));
        for (column, row) in (0..area.height).flat_map(|row| (0..area.width).map(move |column| (column, row)))
        {
            let (left, top) = style.pixel(column, row);
            let outside = self.is_outside(raster, column, row);
            let is_bar = style == Style::Table && column % 2 == 0;
            let states = states.as_ref().filter(|_| !is_bar);
            if let Some((glyph, look)) =
                states.and_then(|it| it.character(raster, style, (left as usize, top as usize)))
            {
                buffer[(area.x + column, area.y + row)].set_char(glyph).set_style(look);
                continue;
            }
            let inks = || self.inks(raster, column, row);
            let lit = inks().find(|&ink| is_lit(ink) && !is_bar);
            let ahead = [Ink::Future, Ink::Trail]
                .into_iter()
                .find(|&ghost| lit.is_none() && inks().any(|ink| ink == ghost));
            let glyph = match style {
                _ if is_bar && outside && self.is_outside(raster, column.saturating_sub(1), row) => ' ',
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

    pub(super) fn frame(self, title: String) -> Block<'static> {
        let ascii = matches!(self.style, Style::Ascii | Style::Table);
        Block::bordered()
            .border_set(if ascii { ASCII_BORDER } else { border::ROUNDED })
            .title(format!(" {title} "))
    }
}
