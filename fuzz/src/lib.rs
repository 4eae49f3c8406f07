//! What every reader must do with any bytes.

use life_formats::{Document, Format, ReadOptions};

/// Panics unless the bytes give an error that is safe to print, or a world that survives saving.
pub fn read(bytes: &[u8], format: Option<Format>) {
    let mut options = ReadOptions::default();
    options.format = format;
    let document = match Document::parse_with(bytes, &options) {
        Ok(document) => document,
        Err(error) => return assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n')),
    };
    let is_small = document.pattern.population() < 10_000u32.into();
    for format in [Format::Macrocell, Format::Rle, Format::Life105] {
        // A refusal is right for a pattern that the format cannot hold.
        let text = (is_small || format == Format::Macrocell).then(|| document.to_text(format));
        let Some(Ok(text)) = text else { continue };
        let again = Document::parse(text.as_bytes()).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(
            (&again.pattern, &again.rule, again.topology, &again.generation),
            (&document.pattern, &document.rule, document.topology, &document.generation),
            "{text}"
        );
    }
}
