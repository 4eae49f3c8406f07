//! The size of the largest file.

use life_core::text;

use crate::Error;

/// The largest file that is read or written, after decompression.
pub(crate) const MAX_BYTES: u64 = 512 << 20;
/// The largest rule file that is read.
pub(crate) const MAX_RULE_BYTES: u64 = 64 << 20;

pub(crate) fn rule_too_large() -> Error {
    let limit = MAX_RULE_BYTES >> 20;
    Error::new(text!(
        "the rule file is larger than the limit of {limit} MiB",
        "le fichier de règle dépasse la limite de {limit} Mio"
    ))
}

pub(crate) fn file_too_large() -> Error {
    let limit = MAX_BYTES >> 20;
    Error::new(text!(
        "the file is larger than the limit of {limit} MiB, counted after any decompression",
        "le fichier dépasse la limite de {limit} Mio, après une éventuelle décompression"
    ))
}
