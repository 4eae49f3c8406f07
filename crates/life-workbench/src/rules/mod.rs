//! Rules as a beginner meets them: by name, as counts, and in words.

mod counts;
mod named;
mod peculiarities;

pub use self::counts::Counts;
pub use self::named::{NAMED, Named};
pub use self::peculiarities::peculiarities;
