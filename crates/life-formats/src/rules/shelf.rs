//! One place where rule files may be.

use std::path::Path;

use life_core::{Lang, Text, printable, text};

use super::attached::Attachments;
use crate::archive::Archive;
use crate::{Error, decode, disk};

#[derive(Clone, Copy)]
pub(super) enum Shelf<'a> {
    OwnFile(&'a Attachments<'a>),
    Zip(&'a Archive<'a>),
    Folder(&'a Path),
}

pub(super) struct RuleText {
    /// For an error in it.
    pub(super) place: Text,
    pub(super) text: String,
    /// And not packed with the pattern.
    pub(super) is_in_a_folder: bool,
}

impl RuleText {
    pub(super) fn new(name: &str, bytes: &[u8]) -> Result<RuleText, Error> {
        let text = decode::to_text(bytes).map_err(|error| error.in_file(name))?;
        Ok(RuleText { place: Text::new(|_| printable(name)), text: text.into_owned(), is_in_a_folder: false })
    }
}

impl Shelf<'_> {
    pub(super) fn get(self, file_name: &str) -> Result<Option<RuleText>, Error> {
        let (name, bytes) = match self {
            Shelf::OwnFile(attachments) => {
                let place = text!("the rule in this file", "la règle de ce fichier");
                return Ok(attachments.get(file_name).map(|text| RuleText {
                    place,
                    text,
                    is_in_a_folder: false,
                }));
            }
            Shelf::Zip(archive) => (file_name.to_owned(), archive.rule_file(file_name)),
            Shelf::Folder(folder) => {
                let path = folder.join(file_name);
                (path.to_string_lossy().into_owned(), disk::rule_file_bytes(&path))
            }
        };
        let Some(bytes) = bytes.map_err(|error| error.in_file(&name))? else { return Ok(None) };
        Ok(Some(RuleText {
            is_in_a_folder: matches!(self, Shelf::Folder(_)),
            ..RuleText::new(&name, &bytes)?
        }))
    }

    pub(super) fn name(self, lang: Lang) -> String {
        match self {
            Shelf::OwnFile(_) => lang.pick("the pattern's own file", "le fichier du motif").into(),
            Shelf::Zip(_) => lang.pick("the zip", "le zip").into(),
            Shelf::Folder(folder) if folder.as_os_str().is_empty() || folder == Path::new(".") => {
                lang.pick("the current folder", "le dossier courant").into()
            }
            Shelf::Folder(folder) => printable(&folder.to_string_lossy()),
        }
    }
}
