//! The `@TREE` section of a rule file: a decision tree that asks for one cell's state at each level.

use super::sections::{Line, Section};
use crate::error::Result;
use crate::rule::block::{Neighbourhood, StateBlock};
use crate::{ErrorKind, State, excerpt, text};

/// The most nodes times states. They take 128 MiB.
const MAX_ENTRIES: usize = 1 << 25;

/// The cells of a block, in the order that the levels ask for them. Four neighbours skip the corners.
const ORDER: [usize; 9] = [0, 2, 6, 8, 1, 3, 5, 7, 4];

#[derive(PartialEq, Eq)]
pub(super) struct Tree {
    pub(super) states: usize,
    pub(super) neighbourhood: Neighbourhood,
    /// One for each state of each node: where a child's entries start, or at level 1 the next state.
    /// The last node is the root.
    entries: Vec<u32>,
}

impl Tree {
    pub(super) fn next(&self, block: &StateBlock) -> State {
        let order = if self.neighbourhood == Neighbourhood::Moore { &ORDER[..] } else { &ORDER[4..] };
        let root = self.entries.len() - self.states;
        order.iter().fold(root, |node, &cell| self.entries[node + usize::from(block[cell])] as usize) as State
    }

    pub(super) fn read(section: &Section<'_>) -> Result<Tree> {
        let is_setting = |line: &&Line<'_>| line.text.contains('=');
        let lines: Vec<Line<'_>> = section.lines.iter().map(|line| line.without_comment()).collect();
        let (settings, nodes) = lines.split_at(lines.iter().take_while(is_setting).count());
        let setting = |key: &str| {
            settings.iter().find_map(|line| Some((line, line.setting(key, '=')?))).ok_or_else(|| {
                section.heading.error(text!(
                    "the tree needs a line \"{key}=\" before its nodes",
                    "il faut à l'arbre une ligne « {key}= » avant ses nœuds"
                ))
            })
        };
        let states = setting("num_states").and_then(|(line, value)| line.state_count(value))?;
        let (neighbourhood, root_level) = match setting("num_neighbors")? {
            (_, "4") => (Neighbourhood::VonNeumann, 5),
            (_, "8") => (Neighbourhood::Moore, 9),
            (line, _) => {
                return Err(line.error(text!("a tree has 4 or 8 neighbours", "un arbre a 4 ou 8 voisines")));
            }
        };
        let (count_line, count) = setting("num_nodes")?;
        check_count(count_line, count, nodes.len(), states)?;

        let mut tree = Tree { states, neighbourhood, entries: Vec::new() };
        let mut levels = Vec::new();
        for line in nodes {
            levels.push(tree.read_node(line, &levels)?);
        }
        if levels.last() != Some(&root_level) {
            return Err(nodes.last().unwrap_or(count_line).error(text!(
                "the last node is the root, and must be of level {root_level}",
                "le dernier nœud est la racine, et doit être de niveau {root_level}"
            )));
        }
        Ok(tree)
    }

    /// Adds a node, given the levels of those before it, and returns its own.
    fn read_node(&mut self, line: &Line<'_>, levels: &[usize]) -> Result<usize> {
        let states = self.states;
        let numbers: Option<Vec<usize>> =
            line.text.split_whitespace().map(|word| word.parse().ok()).collect();
        let Some([level @ 1..=9, values @ ..]) =
            numbers.as_deref().filter(|numbers| numbers.len() == states + 1)
        else {
            return Err(line.error(text!(
                "a node is its level, from 1 to 9, then {states} numbers",
                "un nœud est son niveau, de 1 à 9, puis {states} nombres"
            )));
        };
        let below = level - 1;
        for &value in values {
            self.entries.push(match below {
                0 => line.state(value, states)?.into(),
                _ if levels.get(value) == Some(&below) => (value * states) as u32,
                _ => {
                    return Err(line.error(text!(
                        "node {value} is not an earlier node of level {below}",
                        "le nœud {value} n'est pas un nœud de niveau {below} déjà défini"
                    )));
                }
            });
        }
        Ok(*level)
    }
}

fn check_count(line: &Line<'_>, declared: &str, found: usize, states: usize) -> Result<()> {
    let most = MAX_ENTRIES / states;
    if declared.parse().unwrap_or(found) > most {
        return Err(line.error_of_kind(
            ErrorKind::TooLarge,
            text!(
                "a tree of {states} states may have up to {most} nodes",
                "un arbre à {states} états peut avoir jusqu'à {most} nœuds"
            ),
        ));
    }
    if declared.parse() != Ok(found) {
        let declared = excerpt(declared);
        return Err(line.error(text!(
            "num_nodes is {declared}, but the tree has {found}",
            "num_nodes vaut {declared}, mais l'arbre en a {found}"
        )));
    }
    Ok(())
}
