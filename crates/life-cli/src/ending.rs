//! How the program ends.

use std::process::ExitCode;

use crate::signals;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Success,
    /// `check` or `grade` found an answer wrong.
    Difference,
    Interrupted,
    /// Something went wrong, and has been reported.
    Failure,
}

impl From<Ending> for ExitCode {
    fn from(ending: Ending) -> ExitCode {
        ExitCode::from(match ending {
            Ending::Success => 0,
            Ending::Difference => 1,
            Ending::Failure => 2,
            Ending::Interrupted => signals::exit_status(),
        })
    }
}
