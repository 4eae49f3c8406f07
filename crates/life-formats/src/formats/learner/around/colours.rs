//! A terminal's escape codes. They are dropped, unless colour is all that tells the cells apart.

use std::borrow::Cow;
use std::collections::BTreeMap;

use anstream::adapter::WinconBytes;
use anstyle::{Ansi256Color, AnsiColor, Color, Effects, RgbColor, Style};
use life_core::{Text, text};

use crate::syntax::marks::{Mark, symbol};

/// A line as characters, each with what shows of its style.
type Painted = Vec<(char, Style)>;

const LIVE: char = '█';
const DEAD: char = '░';

/// The character that every cell is drawn with, and the look of the live ones.
#[derive(Clone, Copy)]
struct Paint {
    mark: char,
    live: Style,
}

pub(crate) fn without_codes<'a>(text: &'a str, warnings: &mut Vec<Text>) -> Cow<'a, str> {
    if !text.contains('\x1b') {
        return text.into();
    }
    let paint = mark_in_two_colours(text).and_then(|mark| {
        let paint = live_look(text, mark).map(|live| Paint { mark, live });
        warnings.push(match paint {
            Some(_) => text!(
                "the cells differ only by colour, so one colour is read as {LIVE} and the other as {DEAD}; --live {DEAD} makes those the live ones",
                "les cellules ne diffèrent que par leur couleur : l'une est lue comme {LIVE}, et l'autre comme {DEAD} ; avec --live {DEAD}, ces dernières sont les vivantes"
            ),
            None => text!(
                "one mark has more than two colours, which are ignored: if some mean a dead cell, write the grid in # and .",
                "un même signe a plus de deux couleurs, qui sont ignorées : si certaines désignent une cellule morte, écrivez la grille avec # et ."
            ),
        });
        paint
    });
    let live_space = painted_lines(text).find_map(|line| painted_space(&line)).filter(|_| paint.is_none());
    if live_space.is_some() {
        warnings.push(text!(
            "coloured spaces are read as live cells; if they are not, write the grid in # and .",
            "les espaces colorées sont lues comme des cellules vivantes ; si elles n'en sont pas, écrivez la grille avec # et ."
        ));
    }
    painted_lines(text).map(|line| plain(&line, paint, live_space) + "\n").collect::<String>().into()
}

/// A mark that fills a line in several looks. A line as wide with two marks shows that it is the marks that count.
fn mark_in_two_colours(text: &str) -> Option<char> {
    let (mark, width) = painted_lines(text).find_map(|line| {
        let mark = lone_mark(&line)?;
        let mut looks = looks_of(mark, &line);
        let first = looks.next()?;
        looks.any(|look| look != first).then_some((mark, line.len()))
    })?;
    painted_lines(text).all(|line| line.len() != width || lone_mark(&line).is_some()).then_some(mark)
}

/// The look of a space that stands out among marks for dead cells.
fn painted_space(line: &Painted) -> Option<Style> {
    let dead = lone_mark(line).filter(|&mark| symbol(mark) == Some(Mark::Dead))?;
    let ground = looks_of(dead, line).map(on_a_space).next();
    looks_of(' ', line).find(|&look| !look.is_plain() && Some(look) != ground)
}

fn looks_of(mark: char, line: &Painted) -> impl Iterator<Item = Style> {
    line.iter().filter(move |&&(c, _)| c == mark).map(|&(_, look)| look)
}

/// Of two looks, the more vivid, unless it is so common that it must be the background.
fn live_look(text: &str, mark: char) -> Option<Style> {
    let mut counts: BTreeMap<(i32, Style), usize> = BTreeMap::new();
    for line in painted_lines(text).filter(|line| lone_mark(line) == Some(mark)) {
        looks_of(mark, &line).for_each(|look| *counts.entry((vividness(look), look)).or_default() += 1);
    }
    let [((_, dull), dull_cells), ((_, vivid), vivid_cells)] = Vec::from_iter(counts).try_into().ok()?;
    Some(if vivid_cells > 2 * dull_cells { dull } else { vivid })
}

/// Colours go on from one line to the next, but a code that is cut short ends with its line.
fn painted_lines(text: &str) -> impl Iterator<Item = Painted> {
    let mut terminal = WinconBytes::new();
    text.lines().map(move |line| {
        const CANCEL: u8 = 0x18;
        let bytes = [line.as_bytes(), &[CANCEL]].concat();
        let mut painted = Painted::new();
        for (style, run) in terminal.extract_next(&bytes) {
            painted.extend(run.chars().map(|c| (c, if c == ' ' { on_a_space(style) } else { style })));
        }
        painted
    })
}

fn on_a_space(style: Style) -> Style {
    if style.get_effects().contains(Effects::INVERT) {
        style
    } else {
        Style::new().bg_color(style.get_bg_color())
    }
}

/// The one character that a line has besides spaces, or a space if there is none.
fn lone_mark(line: &Painted) -> Option<char> {
    let mut marks = line.iter().map(|&(c, _)| c).filter(|&c| c != ' ');
    let first = marks.next().unwrap_or(' ');
    marks.all(|c| c == first).then_some(first)
}

fn plain(line: &Painted, paint: Option<Paint>, live_space: Option<Style>) -> String {
    let paint = paint.filter(|paint| lone_mark(line) == Some(paint.mark));
    let shown = |&(c, look): &(char, Style)| match paint {
        Some(Paint { mark, live }) if c == mark => {
            if look == live {
                LIVE
            } else {
                DEAD
            }
        }
        _ if c == ' ' && Some(look) == live_space => LIVE,
        _ => c,
    };
    line.iter().map(shown).collect()
}

/// How much a look stands out on a dark terminal: green most, then other hues, white, nothing, black.
fn vividness(look: Style) -> i32 {
    let of = |colour: Color| match colour {
        Color::Ansi(ansi) => of_palette(Ansi256Color::from_ansi(ansi)),
        Color::Ansi256(index) => of_palette(index),
        Color::Rgb(RgbColor(red, green, blue)) if red == green && green == blue => i32::from(red) / 43 - 3,
        Color::Rgb(RgbColor(red, green, blue)) => 4 + i32::from(green > red.max(blue)),
    };
    let has = |effect| i32::from(look.get_effects().contains(effect));
    let colours: i32 = [look.get_fg_color(), look.get_bg_color()].into_iter().flatten().map(of).sum();
    colours + has(Effects::BOLD) + has(Effects::INVERT) - has(Effects::DIMMED)
}

fn of_palette(colour: Ansi256Color) -> i32 {
    match (colour.into_ansi(), colour.0) {
        (Some(AnsiColor::Black), _) | (_, 16) => -3,
        (Some(AnsiColor::BrightBlack), _) | (_, 232..=243) => -1,
        (Some(AnsiColor::White | AnsiColor::BrightWhite), _) | (_, 231 | 244..) => 2,
        (Some(AnsiColor::Green | AnsiColor::BrightGreen), _) => 5,
        _ => 4,
    }
}
