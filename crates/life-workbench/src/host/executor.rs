//! Slow work, written so that it runs with threads or without.
//!
//! A task never waits. It does one piece of work each time it is resumed, and says when it wants
//! the next. With threads, each task has one, and no budget. Without, tasks take short turns
//! between two frames.

use std::task::Waker;
use std::time::Duration;

/// A moment, counted from any start that the host likes.
pub type Time = Duration;

/// What a task is given each time it is resumed.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    /// When the turn began.
    pub now: Time,
    /// The work after which a task yields, in tiles computed. `u64::MAX` is no limit.
    pub budget: u64,
}

/// When a task wants its next turn. One that comes sooner does no harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// It has work to do.
    Now,
    /// At this time, or when its waker is used.
    At(Time),
    /// When its waker is used.
    WhenWoken,
    /// It has ended.
    Never,
}

/// Work that goes on apart from the interface.
pub trait Task: Send {
    /// Does the next piece of it.
    fn resume(&mut self, turn: Turn) -> Next;
}

/// What becomes of a task that has not ended when its executor is dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnQuit {
    /// It is seen through, as a save must be.
    Finish,
    /// The program ends without it.
    Abandon,
}

/// Gives tasks their turns.
pub trait Executor {
    /// Takes on a task. The waker tells the executor that the task has something new to do.
    fn spawn(&mut self, task: Box<dyn Task>, on_quit: OnQuit) -> Waker;

    /// Lends the interface's thread for a moment, at each tick of the workbench.
    fn tick(&mut self, now: Time);
}
