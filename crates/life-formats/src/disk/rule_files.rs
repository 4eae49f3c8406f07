//! Reads a rule's file from a folder.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::Error;
use crate::limit::{MAX_RULE_BYTES, rule_too_large};

/// `None` if there is no regular file there: a pipe could keep the reader waiting for ever.
pub(crate) fn rule_file_bytes(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    if !path.is_file() {
        return Ok(None);
    }
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_RULE_BYTES {
        return Err(rule_too_large());
    }
    let mut bytes = Vec::new();
    file.take(MAX_RULE_BYTES).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}
