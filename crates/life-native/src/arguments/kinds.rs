//! The kinds of arguments.
//!
//! An argument is a constant that holds its name and its type. The same constant defines it for clap
//! and reads it back, so no name is written twice. One that a command does not define reads as absent.

use std::ffi::OsStr;
use std::marker::PhantomData;
use std::path::PathBuf;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser, ValueParser, ValueParserFactory};
use clap::{Arg, ArgAction, Command, ValueHint};
use life_core::{Lang, Text, tr};
use life_workbench::{Problem, values};

use super::given::Given;
use super::words;

/// An option that takes no value.
pub struct Flag {
    /// Without its dashes.
    pub name: &'static str,
}

impl Flag {
    /// The option, for clap.
    pub fn define(&self, help: &'static str) -> Arg {
        Arg::new(self.name).long(self.name).help(help).action(ArgAction::SetTrue)
    }

    /// Whether it was given.
    pub fn read(&self, given: &Given) -> bool {
        matches!(given.matches.try_get_one(self.name), Ok(Some(true)))
    }
}

/// An option whose value is checked by us, and so in the user's language.
pub struct Valued<T> {
    /// Without its dashes.
    pub name: &'static str,
    /// Reads a value.
    pub parse: fn(&str) -> Result<T, Problem>,
}

impl<T> Valued<T> {
    /// The option, for clap.
    pub fn define(&self, placeholder: &'static str, help: &'static str) -> Arg {
        option(self.name, placeholder).help(help)
    }

    /// Its value, if it was given.
    pub fn read(&self, given: &Given) -> Result<Option<T>, Problem> {
        Ok(self.read_all(given)?.pop())
    }

    /// Its values, if it can be repeated.
    pub fn read_all(&self, given: &Given) -> Result<Vec<T>, Problem> {
        let typed = values_of::<String>(given, self.name);
        typed.map(|value| (self.parse)(value).map_err(|problem| about(self.name, problem))).collect()
    }
}

/// An option whose value is one of a few words, in either language. Shells complete the English ones.
pub struct Choice<T> {
    /// Without its dashes.
    pub name: &'static str,
    /// The English words, and what they stand for. Their French is in `words.rs`.
    pub choices: fn() -> Vec<(&'static str, T)>,
}

impl<T: Copy> Choice<T> {
    /// The option, for clap. The words of `lang` are added to its help.
    pub fn define(&self, lang: Lang, placeholder: &'static str, help: &'static str) -> Arg {
        let choices = (self.choices)();
        option(self.name, placeholder)
            .help(format!("{help} [{}]", words::list(&choices, lang)))
            .value_parser(Suggested(choices.into_iter().map(|(english, _)| english).collect()))
            .hide_possible_values(true)
    }

    /// Its value, if it was given.
    pub fn read(&self, given: &Given) -> Result<Option<T>, Problem> {
        values_of::<String>(given, self.name).next().map(|value| self.parse(value)).transpose()
    }

    pub(super) fn parse(&self, value: &str) -> Result<T, Problem> {
        let choices = (self.choices)();
        words::meaning(value, &choices).ok_or_else(|| {
            let expected = Text::new(|lang| {
                tr!(lang, "one of: {}", "l'un de ces choix : {}", words::list(&choices, lang))
            });
            about(self.name, values::invalid(value, expected))
        })
    }
}

/// An argument that is taken as it was typed: a path, a word, or part of a program's command line.
pub struct Verbatim<T> {
    /// What clap knows it by.
    pub name: &'static str,
    value: PhantomData<T>,
}

impl<T: ValueParserFactory<Parser = ValueParser> + Clone + Send + Sync + 'static> Verbatim<T> {
    /// An argument of this name.
    pub const fn new(name: &'static str) -> Verbatim<T> {
        Verbatim { name, value: PhantomData }
    }

    /// A positional argument, for clap.
    pub fn define(&self, placeholder: &'static str, help: &'static str) -> Arg {
        Arg::new(self.name).value_name(placeholder).help(help).value_parser(T::value_parser())
    }

    /// Its value, if it was given.
    pub fn read(&self, given: &Given) -> Option<T> {
        self.read_all(given).pop()
    }

    /// Its values, if it takes several.
    pub fn read_all(&self, given: &Given) -> Vec<T> {
        values_of(given, self.name).cloned().collect()
    }
}

impl Verbatim<PathBuf> {
    /// Like [`Verbatim::define`], and shells complete it with the names of files.
    pub fn define_file(&self, placeholder: &'static str, help: &'static str) -> Arg {
        self.define(placeholder, help).value_hint(ValueHint::FilePath)
    }
}

fn option(name: &'static str, placeholder: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(placeholder).allow_negative_numbers(true)
}

fn values_of<'a, T: Clone + Send + Sync + 'static>(
    given: &'a Given,
    name: &str,
) -> impl Iterator<Item = &'a T> + use<'a, T> {
    given.matches.try_get_many(name).ok().flatten().into_iter().flatten()
}

/// Names the option that a problem is with.
fn about(name: &str, problem: Problem) -> Problem {
    Text::new(|lang| tr!(lang, "--{name}: {}", "--{name} : {}", problem.message.get(lang))).into()
}

/// Takes any text, and tells shells of some names. clap's own check of them has no French.
#[derive(Clone)]
struct Suggested(Vec<&'static str>);

impl TypedValueParser for Suggested {
    type Value = String;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}
