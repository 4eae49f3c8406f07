//! For someone who is learning the rule, or writing a first Life program.

mod board;
mod check;
mod explain;
mod mistakes;
mod trial_grids;

pub use self::check::{Check, check, diagnose};
pub use self::explain::{Explanation, explain};
pub use self::mistakes::{Diagnosis, Mistake};
pub use self::trial_grids::trial_grids;
