//! Learns from a program's answers how it draws a grid.
//!
//! One printout could be read in many ways. But the size of each grid is known, and a program lays
//! out all its answers alike. So we seek the places, evenly spaced, that show just two kinds of cell
//! in every answer, and leave no cell out. What the two kinds look like, and whatever stands around
//! or between them, does not matter. The kind that fills the first, sparse grids is the dead one.

use std::collections::BTreeSet;

use life_core::{Pattern, Rect};
use life_formats::Document;

use super::printout::Printout;
use super::screen::{Glyph, Lens, Screen};

/// The most columns from one cell to the next, which is a tab.
const MAX_PITCH: usize = 8;
const MAX_INDENT: usize = 80;
const MAX_MARGIN: usize = 100;
/// The answers to this many of the first grids are mostly dead.
const SPARSE_GRIDS: usize = 7;
/// Many layouts read the same cells, so a few are enough.
const MAX_LAYOUTS: usize = 32;
/// How live and dead cells start in the grids that we send. The reverse may be a rule that is negated.
const SENT: [[char; 2]; 3] = [['#', '.'], ['1', '0'], ['T', 'F']];

/// The lines that are not the grid's, counted on the side where their number does not vary.
#[derive(Clone, Copy)]
enum Margin {
    Above(usize),
    Below(usize),
}

/// Where the cells are on a screen.
#[derive(Clone, Copy)]
struct Lattice {
    margin: Margin,
    /// The lines from one row to the next.
    leading: usize,
    indent: usize,
    /// The columns from one cell to the next.
    pitch: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    lens: Lens,
    lattice: Lattice,
    live: Glyph,
    dead: Glyph,
}

impl Layout {
    /// Those that fit all the printouts.
    pub(super) fn fitting(printouts: &[&Printout]) -> Vec<Layout> {
        let mut layouts = Vec::new();
        for lens in Lens::candidates(printouts) {
            let screens: Option<Vec<Screen>> = printouts.iter().map(|it| Screen::new(it, lens)).collect();
            let screens = screens.unwrap_or_default();
            let fit = |lattice: Lattice| {
                let [dead, live] = lattice.two_kinds(&screens)?;
                let is_reversed = SENT.contains(&[dead.character, live.character]);
                let fits = !is_reversed && lattice.holds_every_cell(&screens, [dead, live]);
                fits.then_some(Layout { lens, lattice, live, dead })
            };
            let lattices =
                screens.last().filter(|_| shows_a_difference(&screens)).into_iter().flat_map(Lattice::within);
            layouts.extend(lattices.filter_map(fit).take(MAX_LAYOUTS));
            if screens.iter().all(is_all_blank) && !screens.is_empty() {
                let lattice = Lattice { margin: Margin::Above(0), leading: 1, indent: 0, pitch: 1 };
                layouts.push(Layout { lens, lattice, live: Glyph::plain('#'), dead: Glyph::BLANK });
            }
        }
        layouts
    }

    /// The characters of a live cell and of a dead one.
    pub(super) fn marks(&self) -> [char; 2] {
        [self.live.character, self.dead.character]
    }

    /// The grid, with the text above and below it as comments.
    pub(super) fn read(&self, printout: &Printout) -> Option<Document> {
        let screen = Screen::new(printout, self.lens)?;
        let top = self.lattice.top(&screen)?;
        let mut cells = Vec::new();
        for (x, y) in all_cells(&screen) {
            match self.lattice.glyph(&screen, top, (x, y), 0) {
                glyph if glyph == self.live => cells.push((x as i64, y as i64)),
                glyph if glyph == self.dead => {}
                _ => return None,
            }
        }
        let rows = top..top + screen.size.1 * self.lattice.leading;
        let others = screen.lines.iter().enumerate().filter(|(number, _)| !rows.contains(number));
        let others = others.map(|(_, line)| line.iter().map(|glyph| glyph.character).collect::<String>());
        let mut document = Document::from(Pattern::from_cells(cells));
        document.frame = Some(Rect::new(0, 0, printout.size.0.into(), printout.size.1.into()));
        document.comments = others.filter(|line| !line.trim().is_empty()).collect();
        Some(document)
    }
}

fn all_cells(screen: &Screen) -> impl Iterator<Item = (usize, usize)> + use<> {
    let (width, height) = screen.size;
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

/// Nothing can be learnt from a program that prints the same for all grids of a size.
fn shows_a_difference(screens: &[Screen]) -> bool {
    screens.windows(2).any(|pair| pair[0].size == pair[1].size && pair[0].lines != pair[1].lines)
}

fn is_all_blank(screen: &Screen) -> bool {
    screen.lines.len() >= screen.size.1 && screen.lines.iter().flatten().all(|&glyph| glyph == Glyph::BLANK)
}

impl Lattice {
    /// Those that the largest screen has room for. Its last rows and columns may be blank, and left out.
    fn within(screen: &Screen) -> Vec<Lattice> {
        const LEFT_OUT: usize = 4;
        let (width, height) = screen.size;
        let columns = screen.lines.iter().map(Vec::len).max().unwrap_or(0);
        let mut lattices = Vec::new();
        for (leading, pitch) in
            [1, 2].into_iter().flat_map(|leading| (1..=MAX_PITCH).map(move |pitch| (leading, pitch)))
        {
            let spare_lines = screen.lines.len().saturating_sub(height.saturating_sub(LEFT_OUT) * leading);
            let spare_columns = columns.saturating_sub(width.saturating_sub(LEFT_OUT) * pitch);
            for lines in 0..spare_lines.min(MAX_MARGIN) {
                for margin in [Margin::Above(lines), Margin::Below(lines)] {
                    let indents = 0..spare_columns.min(MAX_INDENT);
                    lattices.extend(indents.map(|indent| Lattice { margin, leading, indent, pitch }));
                }
            }
        }
        lattices
    }

    fn top(self, screen: &Screen) -> Option<usize> {
        match self.margin {
            Margin::Above(lines) => Some(lines),
            Margin::Below(lines) => {
                screen.lines.len().checked_sub(lines + (screen.size.1 - 1) * self.leading + 1)
            }
        }
    }

    /// `offset` columns into a cell.
    fn glyph(self, screen: &Screen, top: usize, (x, y): (usize, usize), offset: usize) -> Glyph {
        screen.at(top + y * self.leading, self.indent + x * self.pitch + offset)
    }

    /// The first glyph of a dead cell and of a live one, if every cell is drawn as one or the other.
    fn two_kinds(self, screens: &[Screen]) -> Option<[Glyph; 2]> {
        // Each kind as it is drawn up to the next cell, and how often it is in the sparse grids.
        let mut kinds: Vec<(Vec<Glyph>, usize)> = Vec::new();
        for (index, screen) in screens.iter().enumerate().rev() {
            let top = self.top(screen)?;
            for cell in all_cells(screen) {
                // A row may end in a border, or at once.
                let columns = if cell.0 + 1 == screen.size.0 { 1 } else { self.pitch };
                let drawn = || (0..columns).map(|offset| self.glyph(screen, top, cell, offset));
                let first = self.glyph(screen, top, cell, 0);
                let kind = kinds.iter().position(|(kind, _)| kind[0] == first).unwrap_or(kinds.len());
                if kind == kinds.len() {
                    kinds.push((Vec::new(), 0));
                }
                let (known, count) = &mut kinds[kind];
                if kind > 1 || !drawn().zip(known.iter()).all(|(glyph, &known)| glyph == known) {
                    return None;
                }
                known.extend(drawn().skip(known.len()));
                *count += usize::from(index < SPARSE_GRIDS);
            }
        }
        kinds.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        let [(dead, _), (live, _)] = &kinds[..] else { return None };
        Some([dead[0], live[0]])
    }

    /// Not if the lattice has slipped, or the program prints more rows or columns than it should.
    fn holds_every_cell(self, screens: &[Screen], kinds: [Glyph; 2]) -> bool {
        match kinds {
            [Glyph::BLANK, mark] | [mark, Glyph::BLANK] => self.has_fixed_surroundings(screens, mark),
            _ => (0..4).all(|side| {
                let beyond: Vec<Glyph> =
                    screens.iter().flat_map(|screen| self.beyond(screen, side)).collect();
                !(kinds.iter().all(|kind| beyond.contains(kind))
                    && beyond.iter().all(|glyph| kinds.contains(glyph)))
            }),
        }
    }

    /// Where one more row or column would be: above, below, to the left or to the right.
    fn beyond(self, screen: &Screen, side: u8) -> Vec<Glyph> {
        let (width, height) = screen.size;
        let top = self.top(screen).unwrap_or(0);
        let row = |line: usize| (0..width).map(|x| self.glyph(screen, line, (x, 0), 0)).collect();
        let column = |column: usize| (0..height).map(|y| screen.at(top + y * self.leading, column)).collect();
        match side {
            0 => top.checked_sub(self.leading).map(row).unwrap_or_default(),
            1 => row(top + height * self.leading),
            2 => self.indent.checked_sub(self.pitch).map(column).unwrap_or_default(),
            _ => column(self.indent + width * self.pitch),
        }
    }

    /// Where one kind is blank, any place might be a cell. The marks outside must then be a box: as many
    /// lines of them in each answer, and as many beside each row.
    fn has_fixed_surroundings(self, screens: &[Screen], mark: Glyph) -> bool {
        let mut lines_of_marks = BTreeSet::new();
        let mut marks_beside = BTreeSet::new();
        for screen in screens {
            let (width, height) = screen.size;
            let top = self.top(screen).unwrap_or(0);
            let rows: Vec<usize> = (0..height).map(|y| top + y * self.leading).collect();
            let is_of_marks = |line: &[Glyph]| {
                line.contains(&mark) && line.iter().all(|&it| it == mark || it == Glyph::BLANK)
            };
            let others = screen.lines.iter().enumerate().filter(|(number, _)| !rows.contains(number));
            lines_of_marks.insert(others.filter(|(_, line)| is_of_marks(line)).count());
            let cells = self.indent..self.indent + width * self.pitch;
            for row in rows {
                let glyphs = screen.lines.get(row).into_iter().flatten().enumerate();
                marks_beside.insert(
                    glyphs.filter(|&(column, &glyph)| glyph == mark && !cells.contains(&column)).count(),
                );
            }
        }
        lines_of_marks.len() == 1 && marks_beside.len() == 1
    }
}
