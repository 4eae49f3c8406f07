//! What each function is asked, what it should answer, and what a wrong answer means.

mod call;
mod diagnose;
mod expected;
mod papers;
mod reading;
mod trial;
mod value;

pub(crate) use self::call::{Argument, Call};
pub(super) use self::diagnose::diagnose;
pub(super) use self::papers::papers;
pub(crate) use self::trial::Response;
pub(super) use self::trial::Trial;
pub(crate) use self::value::Value;
