//! Turns bytes into characters, and refuses a file that is not text.

use std::borrow::Cow;

use life_core::text;

use super::lines::unix_lines;
use crate::Error;

pub(crate) fn to_text(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
        return Err(Error::new(text!(
            "this is a zip file, which is not supported: unpack it, or save a spreadsheet as CSV",
            "c'est un fichier zip, ce qui n'est pas pris en charge : décompressez-le, ou enregistrez le tableur en CSV"
        )));
    }
    let text = characters(bytes.into());
    if text.contains('\0') {
        return Err(Error::new(text!(
            "this is a binary file, not a pattern",
            "c'est un fichier binaire, pas un motif"
        )));
    }
    Ok(unix_lines(text))
}

fn characters(bytes: Cow<'_, [u8]>) -> Cow<'_, str> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect::<String>().into()
    };
    match *bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, _, 0, ..] | [1..=0xff, 0] => return utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => return utf16(u16::from_be_bytes),
        _ => {}
    }
    let bytes = match bytes {
        Cow::Borrowed(borrowed) => match str::from_utf8(borrowed) {
            Ok(text) => return text.into(),
            Err(_) => bytes,
        },
        Cow::Owned(owned) => match String::from_utf8(owned) {
            Ok(text) => return text.into(),
            Err(error) => error.into_bytes().into(),
        },
    };
    // Latin-1, with the punctuation that Windows puts in its gap.
    let gap: Vec<char> = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ".chars().collect();
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes);
    bytes
        .iter()
        .map(|&byte| gap.get(usize::from(byte).wrapping_sub(0x80)).copied().unwrap_or(byte.into()))
        .collect()
}
