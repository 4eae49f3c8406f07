//! What the program around a workbench supplies: somewhere to do slow work, and files.
//! The time comes with each call to [`Workbench::tick`](crate::Workbench::tick).

mod executor;
mod files;
mod job;
mod turns;

use std::sync::Arc;

pub use self::executor::{Executor, Next, OnQuit, Task, Time, Turn};
pub use self::files::{Files, Occupant};
pub(crate) use self::job::Job;
pub use self::turns::{Alarm, TakingTurns};

/// All that a workbench has of the outside world.
pub struct Host {
    /// Runs the world, the analyses, and the reading and writing of files.
    pub executor: Box<dyn Executor>,
    /// Shared with the tasks that read and write.
    pub files: Arc<dyn Files>,
}
