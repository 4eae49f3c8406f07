//! A rule with a name, however it is defined.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::built_in::BuiltIn;
use super::looks::Looks;
use super::sections::{Section, sections};
use super::table_reader::read_table;
use super::transitions::Transitions;
use super::tree::Tree;
use crate::error::Result;
use crate::rule::block::{Block, CENTRE, Neighbourhood, StateBlock};
use crate::{ErrorKind, State, text};

#[derive(Clone)]
pub(crate) struct NamedRule {
    pub(crate) name: String,
    logic: Arc<Logic>,
    pub(crate) looks: Looks,
    /// The file, from its `@RULE` on.
    pub(crate) text: Option<Arc<str>>,
}

#[derive(PartialEq, Eq)]
enum Logic {
    Table(Transitions),
    Tree(Tree),
    BuiltIn(BuiltIn),
}

/// Colours and comments do not make another rule.
impl PartialEq for NamedRule {
    fn eq(&self, other: &NamedRule) -> bool {
        self.name == other.name && self.logic == other.logic
    }
}

impl Eq for NamedRule {}

impl Hash for NamedRule {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

/// The first table or tree, which is the one that Golly runs.
fn definition<'a>(sections: &'a [Section<'a>]) -> Option<&'a Section<'a>> {
    sections.iter().find(|section| matches!(section.keyword(), "@TABLE" | "@TREE"))
}

impl NamedRule {
    /// `name` is in lower case, without spaces or punctuation.
    pub(crate) fn built_in(name: &str) -> Option<NamedRule> {
        let rule = BuiltIn::named(name)?;
        Some(NamedRule {
            name: rule.name().into(),
            logic: Logic::BuiltIn(rule).into(),
            looks: rule.looks(),
            text: None,
        })
    }

    /// Whether the two take every block to the same state. All are tried, so `other` is a small rule.
    pub(crate) fn acts_like(&self, other: &NamedRule) -> bool {
        let count = other.state_count();
        let cells = Vec::from_iter((0..9).filter(|cell| other.inputs() >> cell & 1 == 1));
        let agree = |mut digits: usize| {
            let mut block = [0; 9];
            for &cell in &cells {
                block[cell] = (digits % count) as State;
                digits /= count;
            }
            self.next(&block) == other.next(&block)
        };
        let is_comparable = (self.state_count(), self.inputs()) == (count, other.inputs());
        self.logic == other.logic || (is_comparable && (0..count.pow(cells.len() as u32)).all(agree))
    }

    pub(crate) fn is_defined_in(text: &str) -> bool {
        definition(&sections(text)).is_some()
    }

    pub(crate) fn read(text: &str) -> Result<NamedRule> {
        let sections = sections(text);
        let Some(first) = sections.iter().position(|section| section.keyword() == "@RULE") else {
            return Err(ErrorKind::Invalid.because(text!(
                "a rule file starts with @RULE and the rule's name",
                "un fichier de règle commence par @RULE et le nom de la règle"
            )));
        };
        let sections = &sections[first..];
        let heading = sections[0].heading;
        let name = heading
            .without_comment()
            .text
            .split_whitespace()
            .nth(1)
            .filter(|name| NamedRule::is_safe_name(name));
        let name = name.ok_or_else(|| {
            heading.error(text!(
                "@RULE must be followed by a name, made of letters, digits, - and _",
                "@RULE doit être suivi d'un nom, fait de lettres, de chiffres, de - et de _"
            ))
        })?;
        let section = definition(sections).ok_or_else(|| {
            heading.error(text!("{name} has no @TABLE and no @TREE", "{name} n'a ni @TABLE ni @TREE"))
        })?;
        let logic = match section.keyword() {
            "@TABLE" => Logic::Table(read_table(section)?),
            _ => Logic::Tree(Tree::read(section)?),
        };
        let from_heading = &text[heading.text.as_ptr().addr() - text.as_ptr().addr()..];
        let mut rule = NamedRule {
            name: name.into(),
            logic: logic.into(),
            looks: Looks::default(),
            text: Some(from_heading.into()),
        };
        if rule.next(&[0; 9]) != 0 {
            return Err(section.heading.error_of_kind(
                ErrorKind::Unsupported,
                text!(
                    "in {name}, a cell in state 0 among others in state 0 changes, so the empty background would not stay empty",
                    "dans {name}, une cellule à l'état 0 parmi d'autres à l'état 0 change : le fond vide ne resterait pas vide"
                ),
            ));
        }
        rule.looks = Looks::read(sections, rule.state_count());
        Ok(rule)
    }

    /// Whether, as a file's name, it stays in its folder, and reads back from a pattern's header.
    pub(crate) fn is_safe_name(name: &str) -> bool {
        let is_allowed = |c: char| c.is_alphanumeric() || "-_+.'&()[]".contains(c);
        (1..=250).contains(&name.len()) && name.chars().all(is_allowed) && !name.starts_with('.')
    }

    /// Takes the colours or the names of another file, where it has none of its own.
    pub(crate) fn with_looks_from(&self, text: &str) -> NamedRule {
        let other = Looks::read(&sections(text), self.state_count());
        let looks =
            if self.text.is_some() { self.looks.clone().or(other) } else { other.or(self.looks.clone()) };
        NamedRule { looks, ..self.clone() }
    }

    /// Whether it is known to count its neighbours in state 1, and no others.
    pub(crate) fn counts_state_one(&self) -> bool {
        [BuiltIn::WireWorld, BuiltIn::BriansBrain].iter().any(|rule| rule.name() == self.name)
    }

    pub(crate) fn state_count(&self) -> usize {
        match &*self.logic {
            Logic::Table(table) => table.states,
            Logic::Tree(tree) => tree.states,
            Logic::BuiltIn(rule) => rule.state_count(),
        }
    }

    /// The cells of a block that it looks at.
    pub(crate) fn inputs(&self) -> Block {
        match &*self.logic {
            Logic::Table(table) => table.layout.cells.iter().map(|cell| 1 << cell).sum(),
            Logic::Tree(tree) => tree.neighbourhood.mask() | CENTRE,
            Logic::BuiltIn(rule) => rule.neighbourhood().mask() | CENTRE,
        }
    }

    pub(crate) fn neighbourhood(&self) -> Neighbourhood {
        let usual = [Neighbourhood::Moore, Neighbourhood::VonNeumann, Neighbourhood::Hexagonal];
        usual.into_iter().find(|usual| usual.mask() | CENTRE == self.inputs()).unwrap_or(Neighbourhood::Other)
    }

    /// What the centre of a block becomes.
    pub(crate) fn next(&self, block: &StateBlock) -> State {
        match &*self.logic {
            Logic::Table(table) => table.next(block),
            Logic::Tree(tree) => tree.next(block),
            Logic::BuiltIn(rule) => rule.next(block),
        }
    }
}
