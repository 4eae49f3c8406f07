//! Cells of more than two states: their names, their passage to another rule, and the history switch.

use life_core::{Error, Lang, Life, Rule, State, StatePattern, Text, Topology, Variant, excerpt, text, tr};
use life_formats::{Document, Format, ReadOptions};

use crate::problem::Problem;
use crate::values;

/// Two states of History and Super.
pub(crate) const TRAIL: State = 2;
const WALL: State = 6;

/// Whether "alive or dead" does not say all of a cell.
pub fn has_many(rule: &Rule) -> bool {
    rule.state_count() > 2
}

/// Every state of a rule, from 0.
pub fn all(rule: &Rule) -> impl Iterator<Item = State> + use<> {
    (0..=State::MAX).take(rule.state_count())
}

/// What the rule calls a state, if anything.
pub fn name(rule: &Rule, state: State, lang: Lang) -> Option<String> {
    rule.state_name(state).map(|name| excerpt(name.get(lang)))
}

/// Such as "State 3 (wire)".
pub fn title(rule: &Rule, state: State, lang: Lang) -> String {
    match name(rule, state, lang) {
        Some(name) => tr!(lang, "State {state} ({name})", "État {state} ({name})"),
        None => tr!(lang, "State {state}", "État {state}"),
    }
}

/// A line of the list of states, which [`read`] takes back.
pub(crate) fn line(rule: &Rule, state: State, lang: Lang) -> String {
    name(rule, state, lang).map_or_else(|| state.to_string(), |name| format!("{state} {name}"))
}

/// The state that a user means by a number, or by a part of its name in either language.
pub(crate) fn read(answer: &str, rule: &Rule) -> Result<State, Problem> {
    let typed = answer.to_lowercase();
    let called = |is_meant: &dyn Fn(&str) -> bool| {
        let names = |state| [Lang::En, Lang::Fr].map(|lang| name(rule, state, lang)).into_iter().flatten();
        all(rule).find(|&state| names(state).any(|name| is_meant(&name.to_lowercase())))
    };
    let found = match typed.split(' ').next().and_then(|word| word.parse::<usize>().ok()) {
        Some(number) => all(rule).nth(number),
        None => called(&|name| name == typed).or_else(|| called(&|name| name.contains(&typed))),
    };
    let last = rule.state_count() - 1;
    found.ok_or_else(|| {
        let expected = text!(
            "a state of this rule: they go from 0 to {last}",
            "un état de cette règle : ils vont de 0 à {last}"
        );
        values::invalid(answer, expected)
    })
}

/// Fails if there is no state to choose.
pub(crate) fn check_choice(rule: &Rule) -> Result<(), Text> {
    match has_many(rule) {
        true => Ok(()),
        false => Err(text!(
            "This rule has only two states: dead and alive",
            "Cette règle n'a que deux états : morte et vivante"
        )),
    }
}

/// What a change of rule makes of some cells.
pub(crate) fn converted(cells: &StatePattern, from: &Rule, to: &Rule) -> Result<StatePattern, Error> {
    if from == to || !has_many(from) {
        return Ok(cells.clone());
    }
    let mut life = Life::with_topology(Topology::PLANE)?;
    life.set_rule(from.clone());
    life.insert_states(cells, 0, 0)?;
    life.set_rule(to.clone());
    Ok(life.states())
}

/// Reads `text` in `rule`, if it is RLE with states and no header to say whose they are.
pub(crate) fn read_bare_rle(text: &str, rule: &Rule) -> Option<Result<Document, life_formats::Error>> {
    let is_of_rle =
        |c: char| c.is_whitespace() || matches!(c, '0'..='9' | 'A'..='X' | 'b' | 'o'..='y' | '.' | '$' | '!');
    let is_bare = text.chars().all(is_of_rle)
        && text.contains(char::is_uppercase)
        && (text.contains('$') || text.trim_end().ends_with('!'));
    (is_bare && has_many(rule)).then(|| {
        let mut options = ReadOptions::default();
        options.format = Some(Format::Rle);
        options.rule = Some(rule.clone());
        Document::parse_with(text.as_bytes(), &options)
    })
}

/// Whether a world has cells in a state that `rule` lacks.
pub(crate) fn would_be_lost(life: &Life, rule: &Rule) -> bool {
    let count = rule.state_count();
    count < life.full_rule().state_count() && usize::from(life.states().highest_state()) >= count
}

/// Whether cells leave a mark where they have lived.
pub fn shows_history(rule: &Rule) -> bool {
    matches!(rule.variant(), Some(Variant::History | Variant::Super))
}

/// What to say once the history has been switched, which gave this rule.
pub(crate) fn history_description(rule: &Rule) -> Text {
    match shows_history(rule) {
        true => text!(
            "History: from now on, cells leave a mark where they have lived",
            "Historique : les cellules laissent désormais une trace là où elles ont vécu"
        ),
        false => text!(
            "No history: only the live cells remain; Undo brings the marks back",
            "Sans historique : il reste les cellules vivantes ; annulez pour revoir les traces"
        ),
    }
}

/// The same rule with its history if it has none, and without if it has.
pub(crate) fn with_history_switched(rule: &Rule) -> Result<Rule, Problem> {
    if has_many(rule) && rule.variant().is_none() {
        let count = rule.state_count();
        return Err(text!(
            "History is for rules of two states, and this one has {count}",
            "L'historique est réservé aux règles à deux états ; celle-ci en a {count}"
        )
        .into());
    }
    Ok(rule.with_variant((!shows_history(rule)).then_some(Variant::History))?)
}

/// Fails if a world has Investigator's fixed cells, which no history has a state for.
pub(crate) fn check_no_fixed_cells(life: &Life) -> Result<(), Text> {
    match life.full_rule().variant() == Some(Variant::Investigator) && life.states().highest_state() > 1 {
        true => Err(text!(
            "History cannot keep this world's fixed cells: erase them first",
            "L'historique ne peut pas garder les cellules fixes : effacez-les d'abord"
        )),
        false => Ok(()),
    }
}

/// What hiding the history would lose, if that is more than the trail of the run from `start`.
pub(crate) fn lost_with_history(life: &Life, start: &Life) -> Option<Text> {
    let rule = life.full_rule();
    if !shows_history(rule) {
        return None;
    }
    // A trail that is there at the start was drawn or loaded.
    let first_lost = if life.generation() > start.generation() { TRAIL + 1 } else { TRAIL };
    let lost: Vec<State> = life.state_counts().into_keys().filter(|&state| state >= first_lost).collect();
    if lost.is_empty() && rule.variant() == Some(Variant::History) {
        return None;
    }
    let plain = life.rule();
    Some(Text::new(|lang| {
        let mut sentences = vec![tr!(
            lang,
            "Hiding the history changes the rule from {rule} to {plain}, where a cell is only dead or alive.",
            "Masquer l'historique remplace la règle {rule} par {plain}, où une cellule est seulement morte ou vivante."
        )];
        if !lost.is_empty() {
            let named = |&state: &State| format!("{state} ({})", name(rule, state, lang).unwrap_or_default());
            let list = Vec::from_iter(lost.iter().map(named)).join(", ");
            sentences.push(tr!(lang, "States lost: {list}.", "États perdus : {list}."));
        }
        if lost.contains(&WALL) {
            sentences.push(tr!(
                lang,
                "Without its walls, the world may evolve differently.",
                "Sans ses murs, le monde peut évoluer autrement."
            ));
        }
        sentences.join(" ")
    }))
}

/// `rule`, with the variant of `current` if it can have one.
pub fn keeping_variant(rule: Rule, current: &Rule) -> Rule {
    current.variant().and_then(|variant| rule.with_variant(Some(variant)).ok()).unwrap_or(rule)
}
