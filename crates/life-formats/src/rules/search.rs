//! Goes through the shelves in order, as Golly goes through its folders.

use std::cell::{Cell, OnceCell};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use life_core::{Rule, Text, excerpt, text, tr};

use super::attached::Attachments;
use super::shelf::{RuleText, Shelf};
use crate::archive::Archive;
use crate::{Error, ReadOptions};

/// The rule with this spelling, variant included. A file in one of the folders comes before a
/// built-in rule of the same name.
#[doc(hidden)]
pub fn find_rule(spelling: &str, folders: &[PathBuf]) -> Result<Rule, Error> {
    Ok(find_rule_and_warning(spelling, folders)?.0)
}

/// Like [`find_rule`], with a warning if the rule's file gives it another name.
#[doc(hidden)]
pub fn find_rule_and_warning(spelling: &str, folders: &[PathBuf]) -> Result<(Rule, Option<Text>), Error> {
    let search = RuleSearch::in_folders(folders);
    Ok((search.find(spelling.trim())?, search.warning()))
}

/// The rule in a file with this name and these bytes.
#[doc(hidden)]
pub fn rule_from_file_bytes(name: &Path, bytes: &[u8]) -> Result<Rule, Error> {
    let file = RuleText::new(&name.to_string_lossy(), bytes)?;
    Rule::from_rule_file(&file.text).map_err(|error| faulty(&file, error))
}

pub(crate) struct RuleSearch<'a> {
    shelves: Vec<Shelf<'a>>,
    known: &'a [Rule],
    has_used_attachment: Cell<bool>,
    warning: OnceCell<Text>,
}

impl<'a> RuleSearch<'a> {
    pub(crate) fn in_folders(folders: &'a [PathBuf]) -> RuleSearch<'a> {
        RuleSearch::new(Vec::new(), folders.iter().map(PathBuf::as_path))
    }

    pub(crate) fn for_pattern(
        attachments: &'a Attachments<'a>,
        archive: Option<&'a Archive<'a>>,
        options: &'a ReadOptions,
    ) -> RuleSearch<'a> {
        let own = [Shelf::OwnFile(attachments)].into_iter().chain(archive.map(Shelf::Zip));
        let beside = options.file.as_deref().and_then(Path::parent);
        let folders = beside.into_iter().chain(options.rule_folders.iter().map(PathBuf::as_path));
        RuleSearch { known: &options.known_rules, ..RuleSearch::new(own.collect(), folders) }
    }

    fn new(mut shelves: Vec<Shelf<'a>>, folders: impl Iterator<Item = &'a Path>) -> RuleSearch<'a> {
        for folder in folders {
            if !shelves.iter().any(|shelf| matches!(shelf, Shelf::Folder(known) if *known == folder)) {
                shelves.push(Shelf::Folder(folder));
            }
        }
        RuleSearch { shelves, known: &[], has_used_attachment: Cell::new(false), warning: OnceCell::new() }
    }

    pub(crate) fn has_used_attachment(&self) -> bool {
        self.has_used_attachment.get()
    }

    /// About the first file that gave its rule another name than its own.
    pub(crate) fn warning(&self) -> Option<Text> {
        self.warning.get().cloned()
    }

    pub(crate) fn find(&self, spelling: &str) -> Result<Rule, Error> {
        refuse_path(spelling)?;
        let Some(file_name) = Rule::file_name(spelling) else { return Ok(Rule::parse_full(spelling)?) };
        // A file with no table gives its colours to the rule that is found further on.
        let mut looks = Vec::new();
        let mut definition = None;
        for file in self.files(&file_name) {
            let file = file?;
            if Rule::is_defined_in(&file.text) {
                definition = Some(file);
                break;
            }
            looks.push(file);
        }
        let known = self.known.iter().find(|rule| rule.to_string() == spelling);
        let rule = match (&definition, known) {
            (Some(file), _) => self.defined_by(file, spelling)?,
            (None, Some(known)) => known.clone(),
            (None, None) => {
                Rule::parse_full(spelling).map_err(|error| self.missing(&file_name, looks.first(), error))?
            }
        };
        Ok(looks.iter().rev().fold(rule, |rule, file| rule.with_looks_from(&file.text)))
    }

    fn files(&self, file_name: &str) -> impl Iterator<Item = Result<RuleText, Error>> {
        self.shelves.iter().filter_map(move |shelf| {
            let file = shelf.get(file_name).transpose()?;
            if matches!(shelf, Shelf::OwnFile(_)) {
                self.has_used_attachment.set(true);
            }
            Some(file)
        })
    }

    /// `Worm-1` takes the colours and names that it lacks from `Worm-shared.rule`. They are added to
    /// its text, so that they are saved with it.
    fn defined_by(&self, file: &RuleText, name: &str) -> Result<Rule, Error> {
        let mut text = file.text.clone();
        let lacking = Vec::from_iter(
            ["@COLORS", "@NAMES"].into_iter().filter(|title| section(&file.text, title).is_none()),
        );
        let shared_name =
            name.rsplit_once('-').and_then(|(family, _)| Rule::file_name(&format!("{family}-shared")));
        if let Some(shared_name) = shared_name.filter(|_| !lacking.is_empty())
            && let Some(shared) = self.files(&shared_name).next().transpose()?
        {
            text.extend(lacking.iter().filter_map(|title| section(&shared.text, title)));
        }
        let rule = Rule::from_rule_file(&text).map_err(|error| faulty(file, error))?;
        if rule.to_string() != name {
            self.warning.get_or_init(|| renamed(file, name, &rule));
        }
        Ok(if file.is_in_a_folder { built_in_if_alike(rule) } else { rule })
    }

    fn missing(&self, file_name: &str, without_table: Option<&RuleText>, error: life_core::Error) -> Error {
        let file_name = excerpt(file_name);
        let has_folders = self.shelves.iter().any(|shelf| matches!(shelf, Shelf::Folder(_)));
        let cause = Text::new(|lang| {
            let unknown = error.message().get(lang);
            let places = Vec::from_iter(self.shelves.iter().map(|shelf| shelf.name(lang))).join(", ");
            match without_table.map(|file| file.place.get(lang)) {
                Some(place) => tr!(lang, "{place} has no @TABLE or @TREE", "{place} n'a ni @TABLE ni @TREE"),
                None if places.is_empty() => tr!(
                    lang,
                    "{unknown}. There is no folder in which to look for {file_name}",
                    "{unknown}. Il n'y a aucun dossier où chercher {file_name}"
                ),
                None if has_folders => tr!(
                    lang,
                    "{unknown}. {file_name} was looked for in: {places}. Add its folder with --rules or LIFE_RULES",
                    "{unknown}. {file_name} a été cherché dans : {places}. Ajoutez son dossier avec --rules ou LIFE_RULES"
                ),
                None => tr!(
                    lang,
                    "{unknown}. {file_name} was looked for in: {places}",
                    "{unknown}. {file_name} a été cherché dans : {places}"
                ),
            }
        });
        Error::from(error).saying(cause)
    }
}

/// What is saved has the rule's own name, under which its file would not be found again.
fn renamed(file: &RuleText, name: &str, rule: &Rule) -> Text {
    Text::new(|lang| {
        let place = file.place.get(lang);
        tr!(
            lang,
            "{place} says @RULE {rule}, so the rule is named {rule} and not {name}: write @RULE {name}, or rename the file {rule}.rule",
            "{place} indique @RULE {rule} : la règle s'appelle donc {rule}, et non {name} ; écrivez @RULE {name}, ou renommez le fichier en {rule}.rule"
        )
    })
}

/// A name is only ever looked up in the folders, so a path gets advice and no search.
fn refuse_path(spelling: &str) -> Result<(), Error> {
    let leaves_folder = ["../", "..\\", "./", ".\\", "~/"].iter().any(|start| spelling.starts_with(start));
    if !leaves_folder && !spelling.ends_with(".rule") {
        return Ok(());
    }
    let spelling = excerpt(spelling);
    Err(Error::new(text!(
        "\"{spelling}\" is a path, not a rule's name: give the name alone, without .rule, and its folder with --rules",
        "« {spelling} » est un chemin, pas un nom de règle : donnez le nom seul, sans .rule, et son dossier avec --rules"
    )))
}

/// Golly has a file for each built-in rule, and to install it must not change what is saved or said.
/// The file still gives its colours, unless it needs icons to tell states apart.
fn built_in_if_alike(rule: Rule) -> Rule {
    let Some(built_in) = rule.built_in_twin() else { return rule };
    let are_distinct = BTreeSet::from_iter(rule.colours()).len() == rule.state_count();
    let colours = rule.file_text().and_then(|text| section(text, "@COLORS")).filter(|_| are_distinct);
    colours.map(|colours| built_in.with_looks_from(&colours)).unwrap_or(built_in)
}

/// From a line such as `@COLORS` up to the next section, after a line break.
fn section(text: &str, title: &str) -> Option<String> {
    let mut lines =
        text.lines().map(str::trim).skip_while(|line| line.split_whitespace().next() != Some(title));
    lines.next()?;
    let body = Vec::from_iter(lines.take_while(|line| !line.starts_with('@')));
    Some(format!("\n{title}\n{}\n", body.join("\n")))
}

/// The core's message starts with the line.
fn faulty(file: &RuleText, error: life_core::Error) -> Error {
    let cause = Text::new(|lang| format!("{}, {}", file.place.get(lang), error.message().get(lang)));
    Error::from(error).saying(cause)
}
