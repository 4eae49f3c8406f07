//! The page, used with no browser. `browser/` has the tests that need one.

mod files;
mod fingers;
mod keeping;
mod links;
mod states;
mod visitor;
