//! What every reader must do with any bytes.

use std::fmt::Display;

use life_core::{Life, Pattern, Rule, State, StatePattern};
use life_formats::{Document, Format, ReadOptions};

/// Panics unless the bytes give an error that is safe to print, or a world that survives saving.
pub fn read(bytes: &[u8], format: Option<Format>) {
    let mut options = ReadOptions::default();
    options.format = format;
    match Document::parse_with(bytes, &options) {
        Ok(document) => survives_saving(&document),
        Err(error) => is_safe_to_print(error),
    }
}

/// The same for a rule file, whose rule must also run.
pub fn read_rule(bytes: &[u8]) {
    let rule = match Rule::from_rule_file(&String::from_utf8_lossy(bytes)) {
        Ok(rule) => rule,
        Err(error) => return is_safe_to_print(error),
    };
    let count = rule.state_count();
    assert_eq!(rule.colours().len(), count);
    let cells =
        (0..).zip(bytes).take(64).map(|(i, &byte)| (i % 8, i / 8, (usize::from(byte) % count) as State));
    let mut life = Life::plane(&Pattern::new());
    life.set_rule(rule);
    life.insert_states(&StatePattern::from_cells(cells), 0, 0).unwrap();
    life.advance(2).unwrap();
    assert!(usize::from(life.states().highest_state()) < count);
    read(bytes, None);
}

fn is_safe_to_print(error: impl Display) {
    assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'));
}

fn survives_saving(document: &Document) {
    let is_small = document.states().occupied().population() < 10_000u32.into();
    for format in [Format::Macrocell, Format::Rle, Format::Life105] {
        let is_due = (is_small || format == Format::Macrocell) && document.losses(format).is_empty();
        // A refusal is right for a pattern that the format cannot hold.
        let Some(Ok(text)) = is_due.then(|| document.to_text(format)) else { continue };
        let again = Document::parse(text.as_bytes()).unwrap_or_else(|error| panic!("{text}: {error}"));
        let world = |it: &Document| (it.states(), it.full_rule(), it.topology, it.generation.clone());
        assert_eq!(world(&again), world(document), "{text}");
    }
}
