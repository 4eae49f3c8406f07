//! For someone who is learning the rule, or writing a first Life program.

mod check;
mod explain;
mod mistakes;

pub use self::check::{Check, check, diagnose, trial_grids};
pub use self::explain::{Explanation, explain};
pub use self::mistakes::{Diagnosis, Mistake};
