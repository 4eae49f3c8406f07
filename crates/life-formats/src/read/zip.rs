//! Chooses the pattern in a zip, and says which it was.

use std::path::Path;

use life_core::{Text, excerpt, printable, text};

use crate::archive::{Archive, Member, is_zip};
use crate::limit::{MAX_BYTES, file_too_large};
use crate::{Document, Error, ReadOptions, decode};

const MAX_NAMES_SHOWN: usize = 12;

/// What reads the file once it is unpacked.
type Reader = fn(&[u8], &ReadOptions, Option<&Archive<'_>>) -> Result<Document, Error>;

/// What a file's name says that it is. The first four may be opened, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Pattern,
    Unmarked,
    Text,
    Rule,
    Script,
    Other,
}

pub(super) fn read(bytes: &[u8], options: &ReadOptions, reader: Reader) -> Result<Document, Error> {
    let archive = Archive::new(bytes)?;
    let members = archive.members();
    let member = match &options.member {
        Some(name) => named(members, name),
        None => only_pattern(members, options.file.as_deref()),
    };
    let member = member.map_err(Error::new)?;
    let opened = read_member(&archive, member, options, reader);
    let mut document = opened.map_err(|error| error.in_member(&member.path))?;

    if options.member.is_none() {
        let name = excerpt(&member.path);
        let opened = text!("{name} is opened from the zip", "{name} est ouvert depuis le zip");
        document.warnings.insert(0, opened);
    }
    let scripts = of_kind(members, Kind::Script);
    if !scripts.is_empty() {
        let names = list(&scripts);
        document.warnings.push(text!(
            "the scripts in the zip are not run: {names}",
            "les scripts du zip ne sont pas exécutés : {names}"
        ));
    }
    Ok(document)
}

fn read_member(
    archive: &Archive<'_>,
    member: &Member,
    options: &ReadOptions,
    reader: Reader,
) -> Result<Document, Error> {
    let packed = archive.unpack(member, MAX_BYTES, file_too_large)?;
    let bytes = decode::unpacked(&packed)?;
    if is_zip(&bytes) {
        return Err(Error::new(text!(
            "this is a zip in a zip: unpack it first",
            "c'est un zip dans un zip : décompressez-le d'abord"
        )));
    }
    reader(&bytes, options, Some(archive))
}

fn kind(member: &Member) -> Kind {
    let name = member.file_name().to_lowercase();
    let extension =
        name.strip_suffix(".gz").unwrap_or(&name).rsplit_once('.').map(|(_, extension)| extension);
    match extension {
        Some("rle" | "mc" | "mcl" | "lif" | "life" | "cells" | "rle3") => Kind::Pattern,
        Some("rule") => Kind::Rule,
        Some("lua" | "py" | "pl") => Kind::Script,
        _ if ["readme", "lisezmoi", "licen"].iter().any(|word| name.contains(word)) => Kind::Other,
        None | Some("life105" | "life106" | "apgcode" | "coords" | "pbm") => Kind::Unmarked,
        Some("txt" | "csv") => Kind::Text,
        Some(_) => Kind::Other,
    }
}

fn of_kind(members: &[Member], wanted: Kind) -> Vec<&Member> {
    members.iter().filter(|member| kind(member) == wanted).collect()
}

/// By its whole path, or else by its name alone.
fn named<'m>(members: &'m [Member], name: &str) -> Result<&'m Member, Text> {
    if let Some(exact) = members.iter().find(|member| member.path == name) {
        return Ok(exact);
    }
    match Vec::from_iter(members.iter().filter(|member| member.file_name() == name))[..] {
        [only] => Ok(only),
        [] => {
            let (name, all) = (excerpt(name), list(&Vec::from_iter(members)));
            Err(text!(
                "the zip has no {name}; it holds: {all}",
                "le zip n'a pas de {name} ; il contient : {all}"
            ))
        }
        ref several => Err(ambiguous(several)),
    }
}

/// Of several patterns, the one that has the zip's own name.
fn only_pattern<'m>(members: &'m [Member], zip: Option<&Path>) -> Result<&'m Member, Text> {
    if members.iter().any(|member| ["[Content_Types].xml", "mimetype"].contains(&member.path.as_str())) {
        return Err(text!(
            "this zip is a spreadsheet or an office document: save it as CSV",
            "ce zip est un tableur ou un document de bureautique : enregistrez-le en CSV"
        ));
    }
    let best = members.iter().map(kind).min().unwrap_or(Kind::Other);
    let candidates = of_kind(members, best);
    let zip_stem = zip.and_then(Path::file_stem);
    let is_namesake = |member: &&Member| Path::new(member.file_name()).file_stem() == zip_stem;
    let namesakes = Vec::from_iter(candidates.iter().copied().filter(is_namesake));
    match (best, &candidates[..], &namesakes[..]) {
        (Kind::Script, scripts, _) => {
            let names = list(scripts);
            Err(text!(
                "the zip holds a script and no pattern, and scripts are not run: {names}",
                "le zip contient un script mais aucun motif, et les scripts ne sont pas exécutés : {names}"
            ))
        }
        (Kind::Other, ..) => Err(text!("the zip holds no pattern", "le zip ne contient aucun motif")),
        (_, [only], _) | (_, _, [only]) => Ok(only),
        (_, several, _) => Err(ambiguous(several)),
    }
}

fn ambiguous(members: &[&Member]) -> Text {
    let count = members.len();
    let names = list(members);
    text!(
        "the zip holds {count} files that could be opened: add the name of one to its path, as in FILE.zip/NAME. They are: {names}",
        "le zip contient {count} fichiers qui pourraient être ouverts : ajoutez le nom de l'un d'eux à son chemin, comme dans FICHIER.zip/NOM. Ce sont : {names}"
    )
}

fn list(members: &[&Member]) -> String {
    let shown = members.iter().take(MAX_NAMES_SHOWN).map(|member| printable(&member.path));
    let more = (members.len() > MAX_NAMES_SHOWN).then(|| "…".to_owned());
    Vec::from_iter(shown.chain(more)).join(", ")
}
