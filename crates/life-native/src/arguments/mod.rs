//! The command line: typed arguments on top of clap, in the user's language.

mod given;
mod help;
mod kinds;
mod language;
mod parse;
pub(crate) mod words;

pub use self::given::Given;
pub use self::help::localized;
pub use self::kinds::{Choice, Flag, Valued, Verbatim};
pub use self::language::language;
pub use self::parse::parse;
