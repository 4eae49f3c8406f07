//! The `@TABLE` section of a rule file: three settings, variables, and transitions.
//!
//! A variable that a transition uses once allows any of its states. One that it uses more often is
//! *bound*: it has the same state everywhere, so the line stands for one transition for each.

use std::collections::HashMap;

use super::sections::{Line, Section};
use super::symmetry::{LAYOUTS, Layout, Symmetry};
use super::transitions::Transitions;
use crate::error::Result;
use crate::{Error, ErrorKind, State, excerpt, text};

/// A place in [`Reader::sets`]. The first are the single states, each at its own number.
type SetId = usize;

/// One entry of a transition.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Any(SetId),
    /// The line's bound variable of this rank.
    Bound(usize),
}

/// A line of the table, with its output last.
struct Template {
    entries: Vec<Entry>,
    /// The states of its bound variables, in the alphabetical order of their names.
    bound: Vec<SetId>,
}

struct Reader<'a> {
    states: usize,
    sets: Vec<Vec<State>>,
    /// Equal sets have one number, so that a symmetry does not tell them apart.
    set_ids: HashMap<Vec<State>, SetId>,
    variables: HashMap<&'a str, SetId>,
}

pub(super) fn read_table(section: &Section<'_>) -> Result<Transitions> {
    let lines: Vec<Line<'_>> = section.lines.iter().map(|line| line.without_comment()).collect();
    let (settings, body) = lines.split_at(lines.iter().take_while(|line| line.text.contains(':')).count());
    let (states, layout, symmetry) = read_settings(section, settings)?;
    let mut transitions = Transitions::new(states, layout);
    let mut reader = Reader::new(states);

    // All are counted before any is made, so that a table past the limit is refused at once.
    let mut templates = Vec::new();
    let mut count: usize = 0;
    for line in body {
        if line.text.split_whitespace().next() == Some("var") {
            reader.read_variable(line)?;
            continue;
        }
        if line.text.contains('{') {
            return Err(bad_variable(line));
        }
        let template = reader.read_transition(line, layout)?;
        let bindings =
            template.bound.iter().fold(1, |all: usize, &set| all.saturating_mul(reader.sets[set].len()));
        let images = symmetry.image_count(&template.entries[1..layout.cells.len()]);
        count = count.saturating_add(bindings.saturating_mul(images));
        if count > transitions.capacity() {
            return Err(too_large(line, transitions.capacity()));
        }
        templates.push((template, bindings));
    }
    for (template, bindings) in &templates {
        (0..*bindings).for_each(|binding| reader.expand(template, binding, symmetry, &mut transitions));
    }
    Ok(transitions)
}

fn too_large(line: &Line<'_>, most: usize) -> Error {
    line.error_of_kind(
        ErrorKind::TooLarge,
        text!(
            "with its symmetries and repeated variables, the table passes the limit of {most} transitions",
            "avec ses symétries et ses variables répétées, la table dépasse la limite de {most} transitions"
        ),
    )
}

fn read_settings(section: &Section<'_>, lines: &[Line<'_>]) -> Result<(usize, &'static Layout, Symmetry)> {
    const KEYS: [&str; 3] = ["n_states", "neighborhood", "symmetries"];
    if let Some(line) = lines.iter().find(|line| KEYS.iter().all(|key| line.setting(key, ':').is_none())) {
        return Err(not_one_of(line, line.text.split(':').next().unwrap_or_default(), KEYS.into_iter()));
    }
    let [states, layout, symmetry] = KEYS.map(|key| {
        lines.iter().rev().find_map(|line| Some((line, line.setting(key, ':')?))).ok_or_else(|| {
            section.heading.error(text!(
                "the table needs a line \"{key}:\" before its variables and transitions",
                "il faut à la table une ligne « {key}: » avant ses variables et ses transitions"
            ))
        })
    });
    let states = states.and_then(|(line, value)| line.state_count(value))?;
    let (line, name) = layout?;
    let layout = LAYOUTS.iter().find(|layout| layout.name.eq_ignore_ascii_case(name));
    let layout = layout.ok_or_else(|| not_one_of(line, name, LAYOUTS.iter().map(|layout| layout.name)))?;
    let (line, name) = symmetry?;
    let symmetry = layout.symmetries.iter().find(|(its, _)| its.eq_ignore_ascii_case(name));
    let (_, symmetry) =
        symmetry.ok_or_else(|| not_one_of(line, name, layout.symmetries.iter().map(|pair| pair.0)))?;
    Ok((states, layout, *symmetry))
}

fn not_one_of<'a>(line: &Line<'_>, found: &str, known: impl Iterator<Item = &'a str>) -> Error {
    let found = excerpt(found);
    let known = known.collect::<Vec<_>>().join(", ");
    line.error(text!("\"{found}\" is not one of {known}", "« {found} » ne fait pas partie de {known}"))
}

fn words<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    text.split(|c: char| c.is_whitespace() || separators.contains(&c))
        .filter(|word| !word.is_empty())
        .collect()
}

impl<'a> Reader<'a> {
    fn new(states: usize) -> Reader<'a> {
        let sets: Vec<Vec<State>> = (0..=State::MAX).take(states).map(|state| vec![state]).collect();
        let set_ids = sets.iter().cloned().zip(0..).collect();
        Reader { states, sets, set_ids, variables: HashMap::new() }
    }

    /// A variable, or else a state.
    fn set_named(&self, line: &Line<'_>, word: &str) -> Result<SetId> {
        if let Some(&set) = self.variables.get(word) {
            return Ok(set);
        }
        let number = word.parse().map_err(|_| {
            let word = excerpt(word);
            line.error(text!(
                "\"{word}\" is neither a state nor a variable defined above",
                "« {word} » n'est ni un état ni une variable définie plus haut"
            ))
        })?;
        line.state(number, self.states).map(SetId::from)
    }

    fn read_variable(&mut self, line: &Line<'a>) -> Result<()> {
        let words = words(line.text, &['=', '{', ',', '}']);
        let [_, name, members @ ..] = &words[..] else { return Err(bad_variable(line)) };
        let mut states: Vec<State> = Vec::new();
        for member in members {
            let set = &self.sets[self.set_named(line, member)?];
            let new: Vec<State> = set.iter().copied().filter(|state| !states.contains(state)).collect();
            states.extend(new);
        }
        if states.is_empty() {
            return Err(bad_variable(line));
        }
        let id = *self.set_ids.entry(states.clone()).or_insert(self.sets.len());
        if id == self.sets.len() {
            self.sets.push(states);
        }
        self.variables.insert(name, id);
        Ok(())
    }

    fn read_transition(&self, line: &Line<'_>, layout: &Layout) -> Result<Template> {
        let needed = layout.cells.len() + 1;
        let mut words = words(line.text, &[',']);
        // With one digit for each state, the commas may be left out.
        if self.states <= 10
            && words
                .first()
                .is_some_and(|word| word.len() >= needed && word.bytes().all(|byte| byte.is_ascii_digit()))
        {
            words = words[0].split_inclusive(|_| true).collect();
        }
        let found = words.len();
        let words = words.get(..needed).ok_or_else(|| {
            line.error(text!(
                "a transition has {needed} entries (the cell, its neighbours and its next state), and this one has {found}",
                "une transition a {needed} termes (la cellule, ses voisines et son état suivant), et celle-ci en a {found}"
            ))
        })?;

        let is_bound = |word: &&str| {
            self.variables.contains_key(word) && words.iter().filter(|&its| its == word).count() > 1
        };
        let mut bound: Vec<&str> = words.iter().copied().filter(is_bound).collect();
        bound.sort_unstable();
        bound.dedup();
        let entry = |word: &&str| match bound.binary_search(word) {
            Ok(rank) => Ok(Entry::Bound(rank)),
            Err(_) => self.set_named(line, word).map(Entry::Any),
        };
        let entries: Vec<Entry> = words.iter().map(entry).collect::<Result<_>>()?;
        if matches!(entries[needed - 1], Entry::Any(set) if set >= self.states) {
            let output = excerpt(words[needed - 1]);
            return Err(line.error(text!(
                "the next state is the variable \"{output}\", which no cell of this transition gives a value",
                "l'état suivant est la variable « {output} », à laquelle aucune cellule de cette transition ne donne de valeur"
            )));
        }
        Ok(Template { entries, bound: bound.iter().map(|name| self.variables[name]).collect() })
    }

    /// Adds the transitions of one way to bind a line's variables, of which the first changes fastest.
    fn expand(
        &self,
        template: &Template,
        mut binding: usize,
        symmetry: Symmetry,
        transitions: &mut Transitions,
    ) {
        let mut values = Vec::new();
        for set in template.bound.iter().map(|&set| &self.sets[set]) {
            values.push(SetId::from(set[binding % set.len()]));
            binding /= set.len();
        }
        let set_of = |entry: &Entry| match *entry {
            Entry::Any(set) => set,
            Entry::Bound(rank) => values[rank],
        };
        let sets: Vec<SetId> = template.entries.iter().map(set_of).collect();
        let (centre, output) = (&sets[0], sets[sets.len() - 1] as State);
        symmetry.for_each_image(&sets[1..sets.len() - 1], |ring| {
            transitions.push([centre].into_iter().chain(ring).map(|&set| &self.sets[set][..]), output);
        });
    }
}

fn bad_variable(line: &Line<'_>) -> Error {
    line.error(text!("write a variable as in var a={{0,1,2}}", "écrivez une variable comme var a={{0,1,2}}"))
}
