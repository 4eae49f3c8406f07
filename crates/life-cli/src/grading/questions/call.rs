//! One call to one function.

use crate::grading::exercise::{Order, Role};
use crate::grading::grid::{Cell, Grid};
use crate::grading::python::{Sent, SentArgument};

#[derive(Clone)]
pub(crate) struct Call {
    pub(crate) role: Role,
    /// A function's first argument, or the world of the object whose method is called.
    pub(crate) grid: Option<Grid>,
    pub(crate) arguments: Vec<Argument>,
    /// The further calls, each on what the one before has made.
    pub(crate) repeats: usize,
}

#[derive(Clone)]
pub(crate) enum Argument {
    Whole(i64),
    Fraction(f64),
    /// Two numbers, in the submission's order.
    Cell(Cell),
    /// The name of a file to write.
    NewFile,
    /// The name of a file that draws this grid, with this mark for a live cell.
    File(Grid, char),
    Pattern(Grid),
    /// What the submission's own `load_pattern` makes of such a file.
    Loaded(Grid, char),
}

impl Call {
    pub(crate) fn cell(&self) -> Option<Cell> {
        self.arguments
            .iter()
            .find_map(|argument| if let Argument::Cell(cell) = argument { Some(*cell) } else { None })
    }

    /// The grid that the arguments hold.
    pub(crate) fn pattern(&self) -> Option<&Grid> {
        self.arguments.iter().find_map(|argument| match argument {
            Argument::File(grid, _) | Argument::Pattern(grid) | Argument::Loaded(grid, _) => Some(grid),
            _ => None,
        })
    }

    /// The width and the height of the grid that it is about.
    pub(crate) fn size(&self) -> Option<(i64, i64)> {
        match (self.grid.as_ref().or(self.pattern()), &self.arguments[..]) {
            (Some(grid), _) => Some(grid.size()),
            (None, &[Argument::Whole(height), Argument::Whole(width)]) => Some((width, height)),
            (None, _) => None,
        }
    }

    pub(super) fn is_for_ever(&self) -> bool {
        self.role == Role::Show && matches!(self.arguments[..], [Argument::Whole(0)])
    }

    pub(in crate::grading) fn sent(&self, order: Order) -> Sent {
        let text = |grid: &Grid, live: char| grid.drawn(live).join("\n") + "\n";
        let sent = |argument: &Argument| match argument {
            Argument::Whole(number) => vec![SentArgument::Whole(*number)],
            Argument::Fraction(number) => vec![SentArgument::Fraction(*number)],
            Argument::Cell(cell) => <[i64; 2]>::from(order.apply(*cell)).map(SentArgument::Whole).into(),
            Argument::NewFile => vec![SentArgument::File { file: String::new() }],
            Argument::File(grid, live) => vec![SentArgument::File { file: text(grid, *live) }],
            Argument::Pattern(grid) => vec![SentArgument::Pattern { pattern: grid.drawn('#') }],
            Argument::Loaded(grid, live) => vec![SentArgument::Loaded { loaded: text(grid, *live) }],
        };
        Sent {
            grid: self.grid.as_ref().map(|grid| grid.drawn('#')),
            arguments: self.arguments.iter().flat_map(sent).collect(),
            repeats: self.repeats,
            for_ever: self.is_for_ever(),
        }
    }
}
