//! Writes a document's name, author and comments.

use life_core::printable;

use crate::Document;

/// What starts each kind of line in a format.
pub(crate) struct Prefixes {
    pub(crate) name: &'static str,
    pub(crate) author: &'static str,
    pub(crate) comment: &'static str,
}

impl Prefixes {
    /// Those of RLE and macrocell.
    pub(crate) const TAGS: Prefixes = Prefixes { name: "#N ", author: "#O ", comment: "#C " };
}

/// Every line has its prefix, so that no text can be read back as cells.
pub(crate) fn notes(document: &Document, prefixes: &Prefixes) -> String {
    let mut notes = String::new();
    let mut add = |prefix: &str, texts: &[String]| {
        for line in texts.iter().flat_map(|text| text.split('\n')) {
            notes += format!("{prefix}{}", printable(line)).trim_end();
            notes.push('\n');
        }
    };
    add(prefixes.name, document.name.as_slice());
    add(prefixes.author, document.author.as_slice());
    add(prefixes.comment, &document.comments);
    notes
}
