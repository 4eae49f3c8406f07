//! Cuts text without copying it. A fault finds its line and column from where its slice lies.

/// `text` without `prefix`, in any letter case.
pub(crate) fn after<'a>(prefix: &str, text: &'a str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Where `part`, which is a slice of `text`, starts in it.
pub(crate) fn offset_of(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

/// All of `text` from the start of `part`, which is a slice of it.
pub(crate) fn from_part<'a>(text: &'a str, part: &str) -> &'a str {
    &text[offset_of(text, part)..]
}

/// All of `text` before `part`, which is a slice of it.
pub(crate) fn before_part<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..offset_of(text, part)]
}

/// The empty slice at the end of `text`. Unlike `""`, it has a place in the file.
pub(crate) fn end_of(text: &str) -> &str {
    &text[text.len()..]
}
