//! Messages in English and French.

use std::fmt;

/// A language that messages are written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// French.
    Fr,
}

impl Lang {
    #[doc(hidden)]
    pub fn pick<T>(self, english: T, french: T) -> T {
        match self {
            Lang::En => english,
            Lang::Fr => french,
        }
    }
}

/// A message in every [`Lang`]. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    english: Box<str>,
    french: Box<str>,
}

impl Text {
    #[doc(hidden)]
    pub fn new(write: impl Fn(Lang) -> String) -> Text {
        Text { english: write(Lang::En).into(), french: write(Lang::Fr).into() }
    }

    /// The message in one language.
    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.english, &self.french)
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.english)
    }
}

/// A number of bytes, in the unit that suits it.
#[doc(hidden)]
pub fn memory_size(bytes: usize) -> Text {
    let (number, english, french) = match bytes {
        1 => (bytes.to_string(), "byte", "octet"),
        0 | 2..0x400 => (bytes.to_string(), "bytes", "octets"),
        0x400..0x10_0000 => ((bytes >> 10).to_string(), "KiB", "Kio"),
        _ => (format!("{:.1}", bytes as f64 / f64::from(1 << 20)), "MiB", "Mio"),
    };
    Text::new(|lang| {
        lang.pick(format!("{number} {english}"), format!("{} {french}", number.replace('.', ",")))
    })
}

/// Formats the English or the French. It takes both, so a missing translation does not compile.
#[doc(hidden)]
#[macro_export]
macro_rules! tr {
    ($lang:expr, $english:literal, $french:literal $(, $argument:expr)* $(,)?) => {
        if $lang.pick(true, false) {
            format!($english $(, $argument)*)
        } else {
            format!($french $(, $argument)*)
        }
    };
}

/// Formats a [`Text`] from its English and its French.
#[doc(hidden)]
#[macro_export]
macro_rules! text {
    ($($message:tt)*) => {
        $crate::Text::new(|lang| $crate::tr!(lang, $($message)*))
    };
}

/// Makes outside text safe to show: control characters, which a terminal would obey, and
/// direction overrides become `�`.
#[doc(hidden)]
pub fn printable(text: &str) -> String {
    let safe = |c: char| match c {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(safe).collect()
}

/// Like [`printable`], and short enough to quote in a message.
#[doc(hidden)]
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
