//! For someone who is learning the rule, or writing a first Life program.
//!
//! A mistake is named only when it is reproduced: `board` is a beginner's program that can be run
//! with any `flaws`, and `search` finds the fewest with which it gives the same answers.

mod answer;
mod board;
mod check;
mod edges;
mod explain;
mod flaws;
mod mistakes;
mod neighbours;
mod scope;
mod search;
mod sentence;
mod trial_grids;

pub use self::answer::Answer;
pub use self::check::{Check, check, diagnose};
pub use self::explain::{Explanation, explain};
pub use self::mistakes::{Diagnosis, Mistake};
pub use self::search::diagnoses;
pub use self::trial_grids::trial_grids;
