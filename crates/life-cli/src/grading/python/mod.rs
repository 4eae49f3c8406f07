//! Runs a submission in a Python process of its own.

mod interpreter;
mod protocol;
mod session;

pub(crate) use self::interpreter::Python;
pub(super) use self::protocol::{Contents, Outcome, Sent, SentArgument};
pub(crate) use self::protocol::{Place, Raised};
pub(super) use self::session::Session;
