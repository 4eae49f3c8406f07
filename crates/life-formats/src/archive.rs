//! The files in a zip, which are only ever unpacked in memory.

use std::io::{self, Cursor, Read};

use life_core::text;
use zip::ZipArchive;
use zip::result::ZipError;

use crate::Error;
use crate::limit::{MAX_RULE_BYTES, rule_too_large};

const MAX_FILES: usize = 65_535;

pub(crate) fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

pub(crate) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// Without the folders, and the hidden files that a Mac adds.
    members: Vec<Member>,
}

pub(crate) struct Member {
    /// With `/` between its parts.
    pub(crate) path: String,
    index: usize,
}

impl Member {
    pub(crate) fn file_name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }
}

impl<'a> Archive<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Result<Archive<'a>, Error> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        if zip.len() > MAX_FILES {
            return Err(Error::new(text!(
                "the zip holds more than the limit of {MAX_FILES} files",
                "le zip dépasse la limite de {MAX_FILES} fichiers"
            )));
        }
        let member = |index| Some(Member { path: zip.name_for_index(index)?.replace('\\', "/"), index });
        let is_shown = |member: &Member| {
            !member.path.ends_with('/')
                && !member.file_name().starts_with('.')
                && !member.path.starts_with("__MACOSX/")
        };
        let members = (0..zip.len()).filter_map(member).filter(is_shown).collect();
        Ok(Archive { zip, members })
    }

    pub(crate) fn members(&self) -> &[Member] {
        &self.members
    }

    /// The file of this name that is in the fewest folders.
    pub(crate) fn rule_file(&self, file_name: &str) -> Result<Option<Vec<u8>>, Error> {
        let named = self.members.iter().filter(|member| member.file_name() == file_name);
        let nearest = named.min_by_key(|member| member.path.matches('/').count());
        nearest.map(|member| self.unpack(member, MAX_RULE_BYTES, rule_too_large)).transpose()
    }

    /// No more is unpacked than the zip says that there is, so a bomb is refused at once.
    pub(crate) fn unpack(
        &self,
        member: &Member,
        limit: u64,
        too_large: fn() -> Error,
    ) -> Result<Vec<u8>, Error> {
        let mut zip = self.zip.clone();
        let file = zip.by_index(member.index).map_err(unreadable)?;
        let size = file.size();
        if size > limit {
            return Err(too_large());
        }
        let mut bytes = Vec::new();
        // One byte more reaches the end, where the checksum is tested.
        match file.take(size + 1).read_to_end(&mut bytes) {
            Ok(length) if length as u64 == size => Ok(bytes),
            Err(error) if error.kind() == io::ErrorKind::OutOfMemory => Err(error.into()),
            _ => Err(damaged()),
        }
    }
}

fn unreadable(error: ZipError) -> Error {
    match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => Error::new(text!(
            "the zip has a password, or a compression other than deflate: unpack it first",
            "le zip a un mot de passe, ou une compression autre que deflate : décompressez-le d'abord"
        )),
        _ => damaged(),
    }
}

fn damaged() -> Error {
    Error::new(text!("the zip is damaged or cut short", "le zip est abîmé ou tronqué"))
}
