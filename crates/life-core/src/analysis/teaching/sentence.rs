//! Puts into words what a rule of any family makes of one cell.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::rule::range::RangeRule;
use crate::rule::{Counts, Family, Parity, Table};
use crate::{Lang, Life, Rule, State, tr};

/// One cell and what is around it.
pub(super) struct Case<'a> {
    rule: &'a Rule,
    x: i64,
    y: i64,
    pub(super) state: State,
    pub(super) next_state: State,
    /// How many of its neighbours are in each state but 0.
    around: BTreeMap<State, u32>,
    reason: Reason,
}

enum Reason {
    /// The cell is born or survives at certain counts.
    Count { count: i64, is_weighted: bool, needed: Vec<RangeInclusive<i64>> },
    /// It goes by where the live neighbours are.
    Arrangement,
    /// It ages whatever is around it.
    Dying,
    /// It goes by the neighbours' states.
    States,
}

impl Reason {
    fn of_table(table: Table, is_alive: bool, count: u32) -> Reason {
        if !table.is_totalistic() {
            return Reason::Arrangement;
        }
        let Counts { birth, survival } = table.nearest_totalistic();
        let counts = if is_alive { survival } else { birth };
        let needed = (0..=8).filter(|count| counts >> count & 1 == 1).map(|count| count..=count).collect();
        Reason::Count { count: count.into(), is_weighted: false, needed }
    }

    fn of_range(rule: &RangeRule, at: impl Fn(i64, i64) -> State, parity: Parity) -> Reason {
        let thresholds = rule.phases().at(parity.is_odd_generation);
        let needed = if at(0, 0) == 1 { thresholds.survival } else { thresholds.birth };
        Reason::Count {
            count: rule.count(at, parity.is_odd_cell),
            is_weighted: rule.shape.is_weighted(),
            needed: needed.within(&rule.possible_counts()).iter().collect(),
        }
    }
}

impl<'a> Case<'a> {
    /// The cell must be on the grid.
    pub(super) fn of(life: &'a Life, x: i64, y: i64) -> Case<'a> {
        let rule = life.full_rule();
        let state = life.state(x, y);
        let mut around = BTreeMap::new();
        for state in life.neighbors(x, y).map(|(x, y)| life.state(x, y)).filter(|&state| state != 0) {
            *around.entry(state).or_default() += 1;
        }
        let mut case =
            Case { rule, x, y, state, next_state: life.next_state(x, y), around, reason: Reason::States };
        let parity = life.parity(x, y);
        let is_alive = rule.is_alive(state);
        case.reason = match &rule.family {
            Family::Named(_) => Reason::States,
            Family::Marked(_, variant)
                if case.around.keys().chain([&state]).any(|&state| variant.interferes(state)) =>
            {
                Reason::States
            }
            Family::Generations(..) | Family::Range(_) if state > 1 => Reason::Dying,
            Family::Range(rule) => Reason::of_range(rule, |dx, dy| life.state_around(x, y, (dx, dy)), parity),
            Family::TwoState(table) | Family::Marked(table, _) | Family::Generations(table, _) => {
                Reason::of_table(
                    table.phases().at(parity.is_odd_generation),
                    is_alive,
                    case.live_neighbours(),
                )
            }
        };
        case
    }

    /// Whether a neighbour in this state counts as alive.
    fn counts(&self, state: State) -> bool {
        match &self.rule.family {
            Family::Generations(..) | Family::Range(_) => state == 1,
            Family::Named(rule) if rule.counts_state_one() => state == 1,
            _ => self.rule.is_alive(state),
        }
    }

    pub(super) fn live_neighbours(&self) -> u32 {
        self.around.iter().filter(|&(&state, _)| self.counts(state)).map(|(_, count)| count).sum()
    }

    pub(super) fn sentence(&self, lang: Lang) -> String {
        let Case { x, y, rule, .. } = self;
        let cell = tr!(lang, "Cell {x},{y}", "La cellule ({x} ; {y})");
        let now = self.named(self.state, lang);
        let next = self.named(self.next_state, lang);
        match self.reason {
            Reason::Dying => tr!(
                lang,
                "{cell} is in state {now}, so it goes to state {next}, whatever its neighbours.",
                "{cell} est à l'état {now}, donc elle passe à l'état {next}, quelles que soient ses voisines."
            ),
            Reason::States => {
                let around = self.states_around(lang);
                let fate = match self.next_state == self.state {
                    true => tr!(lang, "leaves it as it is", "la laisse telle quelle"),
                    false => tr!(lang, "takes it to state {next}", "la fait passer à l'état {next}"),
                };
                tr!(
                    lang,
                    "{cell} is in state {now} and has {around}, so {rule} {fate}.",
                    "{cell} est à l'état {now} et a {around}, donc {rule} {fate}."
                )
            }
            Reason::Count { .. } | Reason::Arrangement => {
                let state = if self.counts(self.state) {
                    lang.pick("alive", "vivante")
                } else {
                    lang.pick("dead", "morte")
                };
                let neighbours = self.neighbours(lang);
                let fate = self.fate(lang);
                let need = self.need(lang);
                let main = tr!(
                    lang,
                    "{cell} is {state} and {neighbours}, so it {fate}: {need}.",
                    "{cell} est {state} et {neighbours}, donc elle {fate} : {need}."
                );
                [main].into_iter().chain(self.afterword(lang)).collect::<Vec<_>>().join(" ")
            }
        }
    }

    /// "3 (conductor)".
    fn named(&self, state: State, lang: Lang) -> String {
        match self.rule.state_name(state) {
            Some(name) => format!("{state} ({})", name.get(lang)),
            None => state.to_string(),
        }
    }

    fn states_around(&self, lang: Lang) -> String {
        let groups = self.around.iter().enumerate().map(|(nth, (state, count))| match (nth, count) {
            (0, 1) => tr!(lang, "1 neighbour in state {state}", "1 voisine à l'état {state}"),
            (0, _) => tr!(lang, "{count} neighbours in state {state}", "{count} voisines à l'état {state}"),
            _ => tr!(lang, "{count} in state {state}", "{count} à l'état {state}"),
        });
        match self.around.is_empty() {
            true => tr!(lang, "all its neighbours in state 0", "toutes ses voisines à l'état 0"),
            false => listed(groups.collect(), lang.pick("and", "et")),
        }
    }

    fn neighbours(&self, lang: Lang) -> String {
        if let Reason::Count { count, is_weighted: true, .. } = self.reason {
            return tr!(lang, "has a weighted count of {count}", "a une somme pondérée de {count}");
        }
        match self.live_neighbours() {
            0 => tr!(lang, "has no live neighbour", "n'a aucune voisine vivante"),
            1 => tr!(lang, "has 1 live neighbour", "a 1 voisine vivante"),
            count => tr!(lang, "has {count} live neighbours", "a {count} voisines vivantes"),
        }
    }

    fn fate(&self, lang: Lang) -> &'static str {
        match (self.counts(self.state), self.counts(self.next_state), &self.reason) {
            (false, true, _) => lang.pick("is born", "naît"),
            (false, false, _) => lang.pick("stays dead", "reste morte"),
            (true, true, _) => lang.pick("survives", "survit"),
            _ if self.rule.is_alive(self.next_state) => lang.pick("starts to die", "commence à mourir"),
            (.., Reason::Count { count, needed, .. }) => match (needed.first(), needed.last()) {
                (Some(first), _) if count < first.start() => {
                    lang.pick("dies of isolation", "meurt d'isolement")
                }
                (_, Some(last)) if count > last.end() => {
                    lang.pick("dies of overcrowding", "meurt de surpopulation")
                }
                _ => lang.pick("dies", "meurt"),
            },
            _ => lang.pick("dies", "meurt"),
        }
    }

    fn need(&self, lang: Lang) -> String {
        let rule = self.rule.base();
        let Reason::Count { needed, .. } = &self.reason else {
            return tr!(lang, "{rule} says so for this arrangement", "{rule} le veut pour cette disposition");
        };
        let span = |span: &RangeInclusive<i64>| match span.clone().into_inner() {
            (first, last) if first == last => first.to_string(),
            (first, last) => tr!(lang, "{first} to {last}", "{first} à {last}"),
        };
        let counts = listed(needed.iter().map(span).collect(), lang.pick("or", "ou"));
        match (self.counts(self.state), needed.is_empty()) {
            (true, true) => {
                tr!(lang, "under {rule} no cell survives", "avec {rule}, aucune cellule ne survit")
            }
            (false, true) => tr!(lang, "under {rule} no cell is born", "avec {rule}, aucune cellule ne naît"),
            (true, false) => tr!(lang, "survival needs {counts}", "il en faut {counts} pour survivre"),
            (false, false) => tr!(lang, "a birth needs {counts}", "il en faut {counts} pour naître"),
        }
    }

    /// What the first sentence leaves out, or why its counts are not those in the rule's name.
    fn afterword(&self, lang: Lang) -> Option<String> {
        let next = self.named(self.next_state, lang);
        Some(match &self.rule.family {
            _ if self.rule.alternates() => tr!(
                lang,
                "With B0, odd generations are shown inverted to keep the background dead, and these counts are for the cells as shown.",
                "Avec B0, les générations impaires sont affichées en négatif pour que le fond reste mort, et ces nombres valent pour les cellules affichées."
            ),
            _ if self.rule.is_shown_inverted() => tr!(
                lang,
                "With B0, the world is shown inverted to keep the background dead, and these counts are for the cells as shown.",
                "Avec B0, le monde est affiché en négatif pour que le fond reste mort, et ces nombres valent pour les cellules affichées."
            ),
            Family::Range(rule) if rule.middle() == 1 && self.state == 1 => tr!(
                lang,
                "The rule's name gives one more, since it counts the cell itself.",
                "Le nom de la règle en indique une de plus, car il compte la cellule elle-même."
            ),
            _ if self.next_state > 1 && self.next_state != self.state => {
                tr!(lang, "It goes to state {next}.", "Elle passe à l'état {next}.")
            }
            _ => return None,
        })
    }
}

/// "3", "2 or 3", "3, 6 or 8".
fn listed(items: Vec<String>, conjunction: &str) -> String {
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} {conjunction} {last}", others.join(", ")),
        _ => items.concat(),
    }
}
