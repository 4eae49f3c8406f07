//! What one character shows of cells that have states.

use life_core::State;
use life_workbench::{Ink, Raster, Tints};
use ratatui::style::{Color, Style as Look};

use super::style::{Style, is_lit};

/// A colour whose channels all reach this is as good as white.
const NEARLY_WHITE: u8 = 210;

/// The nearest of the 256 colours, which far more terminals have than true colour.
pub(super) fn colour(rgb: u32) -> Color {
    let level = |shift: u32| ((rgb >> shift & 0xff).saturating_sub(35) / 40) as u8;
    Color::Indexed(16 + 36 * level(16) + 6 * level(8) + level(0))
}

/// The colours of a rule's states, unless the terminal is to have none.
pub(super) struct StateColours(Option<Tints>);

impl StateColours {
    /// A terminal does not tell its background, and most are dark.
    pub(super) fn new(of_rule: &[[u8; 3]], has_colour: bool) -> StateColours {
        StateColours(has_colour.then(|| Tints::new(of_rule, Ink::Dead.colour())))
    }

    /// White is left to the terminal's own ink, which shows on a light background too.
    fn of(&self, state: State) -> Option<Color> {
        let rgb = self.0.as_ref()?.of(state);
        let is_white = rgb.to_be_bytes()[1..].iter().all(|&level| level >= NEARLY_WHITE);
        (!is_white).then(|| colour(rgb))
    }

    pub(super) fn look(&self, state: State) -> Look {
        Look { fg: self.of(state), ..Look::new() }
    }

    /// The character whose top-left pixel is given, if all that it shows is states.
    pub(super) fn character(
        &self,
        raster: &Raster,
        style: Style,
        corner: (usize, usize),
    ) -> Option<(char, Look)> {
        let (across, down) = style.density();
        let ink = |x: usize, y: usize| raster.at(corner.0 + x, corner.1 + y);
        let state = |x: usize, y: usize| raster.state_at(corner.0 + x, corner.1 + y);
        let pixels = || (0..down).flat_map(|y| (0..across).map(move |x| (x, y)));
        if pixels().any(|(x, y)| is_lit(ink(x, y)) && !ink(x, y).shows_state()) {
            return None;
        }
        // A character has one colour, and a live cell has the first claim on it.
        let (is_mark, first) =
            pixels().filter_map(|(x, y)| Some((ink(x, y) == Ink::Marked, state(x, y)?))).min()?;
        let shown = match (is_mark, &self.0) {
            _ if across * down == 1 => return Some((style.glyph_of_state(first), self.look(first))),
            (true, Some(_)) => Ink::Marked,
            _ => Ink::Living,
        };
        if style == Style::Blocks
            && let Some(halves) = self.halves(state(0, 0), state(0, 1))
        {
            return Some(halves);
        }
        Some((style.glyph(|x, y| if ink(x, y) == shown { Ink::Alive } else { Ink::Dead }), self.look(first)))
    }

    /// Two states in one block, of which one is the background.
    fn halves(&self, top: Option<State>, bottom: Option<State>) -> Option<(char, Look)> {
        match (self.of(top?), self.of(bottom?)) {
            (top, bottom) if top == bottom => None,
            (fg, bg @ Some(_)) => Some(('▀', Look { fg, bg, ..Look::new() })),
            (bg, fg) => Some(('▄', Look { fg, bg, ..Look::new() })),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A live cell in state 1 over a mark in state 2, beside a mark over nothing.
    fn character(style: Style, has_colour: bool, x: usize) -> Option<(char, Look)> {
        let raster = Raster {
            inks: vec![Ink::Living, Ink::Marked, Ink::Marked, Ink::Dead],
            states: vec![1, 2, 2, 0],
            colours: vec![[0; 3], [0, 255, 0], [0, 0, 255]],
            columns: 2,
            cell: 1,
            ..Raster::default()
        };
        StateColours::new(&raster.colours, has_colour).character(&raster, style, (x, 0))
    }

    #[test]
    fn a_state_past_z_does_not_look_like_a_birth() {
        assert_eq!([35, 36, 255].map(|state| Style::Ascii.glyph_of_state(state)), ['z', '%', '%']);
        assert_eq!(Style::Ascii.glyph(|_, _| Ink::Birth), '+');
    }

    #[test]
    fn states_have_their_colours_and_a_trail_never_hides_a_live_cell() {
        let [green, blue] = [46, 21].map(Color::Indexed);
        assert_eq!(character(Style::Ascii, true, 0), Some(('#', Look::new().fg(green))));
        assert_eq!(character(Style::Ascii, false, 1), Some(('2', Look::new())));
        assert_eq!(character(Style::Blocks, true, 0), Some(('▀', Look::new().fg(green).bg(blue))));
        assert_eq!(character(Style::Blocks, true, 1), Some(('▀', Look::new().fg(blue))));
        assert_eq!(character(Style::Blocks, false, 0), Some(('▀', Look::new())));
        assert_eq!(character(Style::Blocks, false, 1), Some((' ', Look::new())));
        assert_eq!(character(Style::Braille, true, 0), Some(('⠁', Look::new().fg(green))));
    }
}
