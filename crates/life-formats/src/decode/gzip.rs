//! Takes the gzip off a file, within the size limit.

use std::borrow::Cow;
use std::io::{self, BufReader, Read, Write};

use flate2::bufread::GzDecoder;
use life_core::text;

use crate::Error;
use crate::limit::{MAX_BYTES, file_too_large};

const GZIP_MARK: &[u8] = &[0x1f, 0x8b];
/// A browser may compress a download that was already compressed.
const MAX_GZIP_LAYERS: usize = 2;
/// A gzip up to this size is kept as it is measured.
const KEPT_BYTES: u64 = 16 << 20;
const BUFFER_BYTES: usize = 1 << 18;

/// Bytes that are not gzip come back as they are.
pub(crate) fn unpacked(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Error> {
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
        return Err(file_too_large());
    }
    Ok(bytes)
}

fn gunzip(packed: &[u8]) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    if unpack(packed, KEPT_BYTES, &mut bytes)? < KEPT_BYTES {
        return Ok(bytes);
    }
    // It is measured before it is stored, so that a bomb costs no memory.
    let size = unpack(packed, MAX_BYTES + 1, &mut io::sink())?;
    if size > MAX_BYTES {
        return Err(file_too_large());
    }
    bytes.clear();
    bytes.try_reserve_exact(size as usize).map_err(io::Error::from)?;
    unpack(packed, size, &mut bytes)?;
    Ok(bytes)
}

/// Unpacks up to `limit` bytes, and says how many there were.
fn unpack(mut packed: &[u8], limit: u64, sink: &mut impl Write) -> Result<u64, Error> {
    let damaged = |_| {
        Error::new(text!(
            "the gzip data is damaged or cut short",
            "les données gzip sont abîmées ou tronquées"
        ))
    };
    let mut size = 0;
    while size < limit && !is_padding(packed) {
        let member = GzDecoder::new(&mut packed).take(limit - size);
        size += io::copy(&mut BufReader::with_capacity(BUFFER_BYTES, member), sink).map_err(damaged)?;
    }
    Ok(size)
}

/// Tapes and some archivers fill the last block with zeros, and an editor adds a newline.
fn is_padding(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| byte == 0 || byte.is_ascii_whitespace())
}
