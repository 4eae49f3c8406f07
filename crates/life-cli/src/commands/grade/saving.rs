//! The files that `life grade` writes: a table of the marks, and a report for each pupil.

use std::collections::BTreeSet;
use std::path::Path;

use life_core::{Lang, printable, text};
use life_formats::Error;
use life_workbench::Problem;

use super::{pupil, teacher};
use crate::console::Console;
use crate::grading::{Marked, Role, Source, Syllabus};
use crate::output::Output;

/// Without it, Excel and older Notepads misread accents.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// In characters, so that a name stays within 255 bytes.
const LONGEST_FILE_NAME: usize = 56;

/// `life grade --csv *.py` would otherwise write over the first submission.
pub(super) fn checked_table(path: &Path) -> Result<Output, Problem> {
    if Source::is_python(path) {
        let path = printable(&path.to_string_lossy());
        return Err(text!(
            "--csv: {path} is a Python file, and is not replaced: name a .csv file",
            "--csv : {path} est un fichier Python, et n'est pas remplacé : indiquez un fichier .csv"
        )
        .into());
    }
    Output::new(path)
}

pub(super) fn make_folder(folder: &Path) -> Result<(), Error> {
    std::fs::create_dir_all(folder).map_err(|error| Error::from(error).in_file(folder))
}

/// With the separator that a spreadsheet in this language expects. Every number is whole, so there is no decimal mark.
pub(super) fn table(class: &[Marked], syllabus: &Syllabus, lang: Lang) -> std::io::Result<Vec<u8>> {
    let mut table = csv::WriterBuilder::new()
        .delimiter(lang.pick(b',', b';'))
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    let counted = class.iter().flat_map(|marked| &marked.questions).filter(|question| question.counts());
    let roles: BTreeSet<Role> = counted.map(|question| question.role).collect();
    let heading = lang.pick(["name", "score", "out of"], ["nom", "note", "sur"]).into_iter();
    let heading = heading.chain(roles.iter().map(|&role| syllabus.name(role)));
    table.write_record(heading.chain([lang.pick("to mend", "à revoir")]))?;
    for marked in class {
        let verdict = |role: &Role| {
            let question =
                marked.questions.iter().find(|question| question.role == *role && question.counts());
            question.map_or("", |question| teacher::verdict_word(question.verdict, lang)).to_owned()
        };
        let row =
            [as_text(&marked.name), marked.score().to_string(), marked.out_of().to_string()].into_iter();
        table.write_record(
            row.chain(roles.iter().map(verdict)).chain([teacher::remarks(marked, syllabus, lang)]),
        )?;
    }
    table.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// An apostrophe keeps a spreadsheet from taking a name for a formula.
fn as_text(name: &str) -> String {
    let name = printable(name);
    if name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{name}")
    } else {
        name
    }
}

pub(super) fn save_reports(
    folder: &Path,
    class: &[Marked],
    syllabus: &Syllabus,
    console: Console,
) -> Result<(), Problem> {
    let mut taken = BTreeSet::new();
    for marked in class {
        let safe = |c: char| if c.is_control() || "/\\:*?\"<>|".contains(c) { '_' } else { c };
        let stem: String =
            marked.name.trim_start_matches(['.', '/']).chars().map(safe).take(LONGEST_FILE_NAME).collect();
        // Windows and macOS do not tell `Léa` from `léa`.
        let mut names = (1..)
            .map(|number| if number == 1 { format!("{stem}.txt") } else { format!("{stem}-{number}.txt") });
        let name = names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default();
        let lines = pupil::report(marked, syllabus, console.lang);
        let report =
            lines.iter().fold(String::from(BYTE_ORDER_MARK), |report, line| report + line.trim_end() + "\n");
        Output::new(&folder.join(name))?.copy_from(&mut report.as_bytes(), console)?;
    }
    Ok(())
}
