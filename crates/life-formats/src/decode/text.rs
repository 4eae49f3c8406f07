//! Turns bytes into characters, and refuses a file that is not text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use life_core::text;

use super::lines::unix_lines;
use crate::Error;

/// The detector sees the first accent and the words before it. Given more, it is slow, and it takes
/// a Latin-1 grid with `·` for its dead cells for Russian or Korean.
const SAMPLE_BEFORE: usize = 64;
/// With fewer bytes, Latin-1's `é` before a no-break space could be the start of UTF-8.
const SAMPLE_AFTER: usize = 3;
/// One accent says little about its encoding. This makes the detector lean to Western Europe.
const DOMAIN_HINT: &[u8] = b"fr";

pub(crate) fn to_text(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let text = characters(bytes);
    if text.contains('\0') {
        return Err(Error::new(text!(
            "this is a binary file, not a pattern; if it is UTF-16 text, it needs its byte order mark: save it as UTF-8",
            "c'est un fichier binaire, pas un motif ; si c'est du texte en UTF-16, il lui manque l'indicateur d'ordre des octets (BOM) : enregistrez-le en UTF-8"
        )));
    }
    Ok(unix_lines(text))
}

/// Text in any encoding. A byte that is not valid in it becomes `�`.
#[doc(hidden)]
pub fn characters(bytes: &[u8]) -> Cow<'_, str> {
    let first_accent = Encoding::ascii_valid_up_to(bytes);
    let start = first_accent.saturating_sub(SAMPLE_BEFORE);
    let end = bytes.len().min(first_accent + SAMPLE_AFTER);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], end == bytes.len());
    // A byte order mark overrules the guess.
    let (text, _, _) = detector.guess(Some(DOMAIN_HINT), Utf8Detection::Allow).decode(bytes);
    text
}
