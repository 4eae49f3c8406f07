//! Turns bytes, however they were saved, into text with `\n` line endings.

use std::borrow::Cow;
use std::io::{self, Read, Write};

use flate2::bufread::GzDecoder;
use life_core::text;

use crate::Error;

/// The largest file that is read or written, after decompression.
pub(crate) const MAX_BYTES: u64 = 512 << 20;
/// A gzip up to this size is kept as it is measured.
const KEPT_BYTES: u64 = 16 << 20;
/// A browser may compress a download that was already compressed.
const MAX_GZIP_LAYERS: usize = 2;
const GZIP_MARK: &[u8] = &[0x1f, 0x8b];

pub(crate) fn too_large() -> Error {
    let limit = MAX_BYTES >> 20;
    Error::new(text!(
        "the file is larger than the limit of {limit} MiB, counted after any gzip decompression",
        "le fichier dépasse la limite de {limit} Mio, après une éventuelle décompression gzip"
    ))
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let mut bytes = Cow::Borrowed(bytes);
    for _ in 0..MAX_GZIP_LAYERS {
        if bytes.starts_with(GZIP_MARK) {
            bytes = gunzip(&bytes)?.into();
        }
    }
    if bytes.starts_with(GZIP_MARK) {
        return Err(Error::new(text!(
            "the file is compressed more than the limit of {MAX_GZIP_LAYERS} times with gzip: unpack it first",
            "le fichier est compressé par gzip au-delà de la limite de {MAX_GZIP_LAYERS} fois : décompressez-le d'abord"
        )));
    }
    if bytes.len() as u64 > MAX_BYTES {
        return Err(too_large());
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
        return Err(Error::new(text!(
            "this is a zip file, which is not supported: unpack it, or save a spreadsheet as CSV",
            "c'est un fichier zip, ce qui n'est pas pris en charge : décompressez-le, ou enregistrez le tableur en CSV"
        )));
    }
    let text = characters(bytes);
    if text.contains('\0') {
        return Err(Error::new(text!(
            "this is a binary file, not a pattern",
            "c'est un fichier binaire, pas un motif"
        )));
    }
    Ok(unix_lines(text))
}

fn gunzip(packed: &[u8]) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    if unpack(packed, KEPT_BYTES, &mut bytes)? < KEPT_BYTES {
        return Ok(bytes);
    }
    // It is measured before it is stored, so that a bomb costs no memory.
    let size = unpack(packed, MAX_BYTES + 1, &mut io::sink())?;
    if size > MAX_BYTES {
        return Err(too_large());
    }
    bytes.clear();
    bytes.try_reserve_exact(size as usize).map_err(io::Error::from)?;
    unpack(packed, size, &mut bytes).map(|_| bytes)
}

/// Unpacks up to `limit` bytes, and says how many there were.
fn unpack(mut packed: &[u8], limit: u64, sink: &mut impl Write) -> Result<u64, Error> {
    let mut size = 0;
    // Tapes and some archivers fill the last block with zeros, and an editor adds a newline.
    while size < limit && packed.iter().any(|&byte| byte != 0 && !byte.is_ascii_whitespace()) {
        let mut member =
            io::BufReader::with_capacity(1 << 18, GzDecoder::new(&mut packed).take(limit - size));
        size += io::copy(&mut member, sink).map_err(|_| {
            Error::new(text!(
                "the gzip data is damaged or cut short",
                "les données gzip sont abîmées ou tronquées"
            ))
        })?;
    }
    Ok(size)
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

fn unix_lines(mut text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\r') {
        let mut unix = String::with_capacity(text.len());
        for (i, piece) in text.split('\n').enumerate() {
            // Any returns before a line feed belong to it.
            let lines = piece.trim_end_matches('\r').split('\r');
            lines.enumerate().for_each(|(j, line)| unix.extend([if i + j > 0 { "\n" } else { "" }, line]));
        }
        text = unix.into();
    }
    if !text.is_ascii() {
        for (odd, plain) in
            [('\u{feff}', ""), ('\u{200b}', ""), ('\u{85}', "\n"), ('\u{2028}', "\n"), ('\u{2029}', "\n")]
        {
            if text.contains(odd) {
                text = text.replace(odd, plain).into();
            }
        }
    }
    // The end-of-file mark of DOS.
    if text.trim_end().ends_with('\u{1a}') {
        text = text.trim_end().trim_end_matches('\u{1a}').to_owned().into();
    }
    text
}
