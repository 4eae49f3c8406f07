//! Finds a file's format from its content, and hands the text to that format's reader.

mod script;
mod zip;

use std::io::{self, Read};

use life_core::{Pattern, excerpt, text};

use crate::archive::{Archive, is_zip};
use crate::error::{Fault, Parsed};
use crate::formats::{apgcode, dblife, learner, life105, life106, macrocell, mcell, pbm, rle};
use crate::limit::MAX_BYTES;
use crate::reading::Reading;
use crate::rules::{Attachments, RuleSearch};
use crate::syntax::after;
use crate::{Document, Error, Format, ReadOptions, decode};

/// How much of a stream is looked at before the rest is read.
const FIRST_BYTES: u64 = 4096;

impl Document {
    /// Reads the bytes of a file in any format and encoding, gzipped or not.
    pub fn parse(bytes: &[u8]) -> Result<Document, Error> {
        Document::parse_with(bytes, &ReadOptions::default())
    }

    /// Like [`Document::parse`], with options.
    pub fn parse_with(bytes: &[u8], options: &ReadOptions) -> Result<Document, Error> {
        let bytes = decode::unpacked(bytes)?;
        if is_zip(&bytes) {
            zip::read(&bytes, options, read_plain)
        } else {
            read_plain(&bytes, options, None)
        }
    }

    /// Reads a stream to its end.
    pub fn read(stream: impl Read, options: &ReadOptions) -> Result<Document, Error> {
        Document::read_sized(stream, 0, options)
    }

    /// `size` is the room to make at once, so that a large file is not copied as it grows.
    pub(crate) fn read_sized(
        mut stream: impl Read,
        size: u64,
        options: &ReadOptions,
    ) -> Result<Document, Error> {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(size as usize).map_err(io::Error::from)?;
        // An endless stream of zeros is refused from its start.
        (&mut stream).take(FIRST_BYTES).read_to_end(&mut bytes)?;
        if bytes.iter().any(|&byte| byte != 0) {
            stream.take(MAX_BYTES).read_to_end(&mut bytes)?;
        }
        Document::parse_with(&bytes, options)
    }
}

/// Reads a file that is not packed. `archive` is the zip that it came from.
fn read_plain(bytes: &[u8], options: &ReadOptions, archive: Option<&Archive<'_>>) -> Result<Document, Error> {
    if options.format.is_none_or(|format| format == Format::Pbm) && pbm::is_raw(bytes) {
        let rules = RuleSearch::in_folders(&[]);
        let mut reading = Reading::new(options, &rules);
        pbm::read_raw(bytes, &mut reading)?;
        return Ok(reading.finish());
    }
    let text = decode::to_text(bytes)?;
    // Only a list of coordinates has nothing to write for an empty world.
    if text.trim().is_empty() && options.format != Some(Format::Coords) {
        return Err(Error::new(text!("the file is empty", "le fichier est vide")));
    }
    let (pattern, attachments) = Attachments::split(&text);
    let rules = RuleSearch::for_pattern(&attachments, archive, options);
    let mut reading = Reading::new(options, &rules);
    let outcome = match attachments.first_name() {
        Some(name) if pattern.lines().all(is_blank_or_remark) => read_rule_alone(name, &mut reading),
        _ => read(pattern, &mut reading),
    };
    outcome.map_err(|fault| fault.locate(&text))?;
    if options.rule.is_none() {
        reading.document.warnings.extend(rules.warning());
        if !rules.has_used_attachment() {
            keep_unused(&attachments, &mut reading);
        }
    }
    Ok(reading.finish())
}

fn is_blank_or_remark(line: &str) -> bool {
    line.trim().is_empty() || line.starts_with("# ")
}

/// As in Golly, a rule file opens as an empty world in that rule.
fn read_rule_alone<'a>(name: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    reading.document.warnings.push(text!(
        "this file holds a rule and no pattern, so the world is empty",
        "ce fichier contient une règle mais aucun motif : le monde est donc vide"
    ));
    reading.rule(name)
}

fn keep_unused(attachments: &Attachments<'_>, reading: &mut Reading<'_>) {
    let Some(name) = attachments.first_name().map(excerpt) else { return };
    let rule = reading.document.full_rule();
    reading.document.warnings.push(text!(
        "the file's @RULE {name} is only kept as comments, since the pattern's rule is {rule}",
        "le bloc @RULE {name} du fichier n'est gardé qu'en commentaire, car la règle du motif est {rule}"
    ));
    reading.prose(attachments.text());
}

fn read<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let format = match reading.options.format {
        Some(format) => {
            refuse_mcell_as(format, text)?;
            Some(format)
        }
        None => detect(text)?,
    };
    match format {
        Some(Format::Rle) => rle::read(text, reading),
        Some(Format::Macrocell) => macrocell::read(text, reading),
        Some(Format::Life105) => life105::read(text, reading),
        Some(Format::Life106) => life106::read(text, reading),
        Some(Format::Apgcode) => apgcode::read(text, reading),
        None if mcell::looks_like(text) => mcell::read(text, reading),
        None if reading.states.last() > 1 && rle::has_body_with_states(text) => rle::read(text, reading),
        None | Some(Format::Cells) if dblife::looks_like(text) => dblife::read(text, reading),
        Some(Format::Pbm) => pbm::read(text, reading),
        None
        | Some(
            Format::Cells | Format::Ascii | Format::Table | Format::Csv | Format::Coords | Format::Python,
        ) => learner::read(text, reading),
    }
}

/// Every line of an MCell file starts with `#`, so other readers would find only comments in it.
fn refuse_mcell_as(format: Format, text: &str) -> Parsed<'_, ()> {
    if !mcell::looks_like(text) || marked_format(text)?.is_some() {
        return Ok(());
    }
    let name = format.name();
    let cause = text!(
        "this is an MCell file, not {name}: leave out --from",
        "c'est un fichier MCell, pas du {name} : retirez --from"
    );
    Err(Fault::new(text.trim_start(), cause))
}

/// `None` is for grids and lists, which have no mark.
fn detect(text: &str) -> Parsed<'_, Option<Format>> {
    if pbm::is_plain(text) {
        return Ok(Some(Format::Pbm));
    }
    // The reader of apgcodes explains it.
    if Pattern::is_code_without_cells(text.trim()) {
        return Ok(Some(Format::Apgcode));
    }
    let marked = marked_format(text);
    // A script is refused as a script, even if it quotes a kind of file that is refused too.
    script::refuse(text, marked.as_ref().ok().copied().flatten())?;
    marked
}

/// The first sure mark decides. A hint counts only if there is none, since some RLE files keep the
/// `#Life` line of the file they were made from, and a title may look like a body.
fn marked_format(text: &str) -> Parsed<'_, Option<Format>> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    let mut hint = None;
    while let Some(line) = lines.next() {
        refuse_three_dimensions(line)?;
        match line {
            _ if macrocell::is_mark(line) => return Ok(Some(Format::Macrocell)),
            _ if rle::header_in(line).is_some() => return Ok(Some(Format::Rle)),
            _ if life106::is_mark(line) => hint = Some(Format::Life106),
            _ if life105::is_mark(line) => hint = Some(Format::Life105),
            _ if life105::opens_block(line, lines.peek().copied()) => return Ok(Some(Format::Life105)),
            _ if hint.is_none() && rle::is_body(line) => hint = Some(Format::Rle),
            _ if hint.is_none() && apgcode::looks_like(line) => hint = Some(Format::Apgcode),
            _ => {}
        }
    }
    Ok(hint)
}

fn refuse_three_dimensions(line: &str) -> Parsed<'_, ()> {
    if after("3D version", line).is_none() {
        return Ok(());
    }
    let cause = text!(
        "this is a 3D pattern (RLE3), and only two dimensions are supported",
        "c'est un motif en 3D (RLE3), et seules deux dimensions sont prises en charge"
    );
    Err(Fault::new(line, cause))
}
