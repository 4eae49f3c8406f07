//! Reads and writes rule strings.

mod names;
mod spelling;
#[cfg(test)]
mod tests;
mod two_state;
