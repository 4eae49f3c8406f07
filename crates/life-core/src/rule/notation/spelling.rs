//! Tells which family a rule string is of, and writes each family's.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::names::{COMMON, FIXED, look_up, simplified};
use super::two_state::{Halves, from_counts, from_map, split_neighbourhood, wolfram};
use crate::error::Result;
use crate::rule::family::{Family, Rule};
use crate::rule::file::NamedRule;
use crate::rule::range::RangeRule;
use crate::rule::table::Table;
use crate::rule::variant::Variant;
use crate::{Error, ErrorKind, Text, excerpt, text, tr};

/// Drops a variant, so that `LifeHistory` is B3/S23. [`Rule::parse_full`] keeps it.
impl FromStr for Rule {
    type Err = Error;

    fn from_str(spelling: &str) -> Result<Rule> {
        Rule::parse_full(spelling).map(|rule| rule.base())
    }
}

impl Rule {
    /// Parses a rule with its [`Variant`], which `parse` drops.
    ///
    /// ```
    /// use life_core::{Rule, Variant};
    ///
    /// assert_eq!(Rule::parse_full("LifeHistory")?.variant(), Some(Variant::History));
    /// assert_eq!("LifeHistory".parse::<Rule>()?, Rule::LIFE);
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn parse_full(spelling: &str) -> Result<Rule> {
        let spelling = spelling.trim();
        let any = |spelling: &str| from_notation(spelling).or_else(|| from_common_name(spelling));
        with_any_variant(spelling, any).unwrap_or_else(|| Err(unknown(spelling)))
    }

    /// Reads the text of one of Golly's `.rule` files: its table or tree, its colours and its names.
    /// An error gives the line.
    ///
    /// ```
    /// let text = "@RULE Grow\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,2\n";
    /// let rule = life_core::Rule::from_rule_file(text)?;
    /// assert_eq!((rule.to_string().as_str(), rule.state_count()), ("Grow", 3));
    /// # Ok::<(), life_core::Error>(())
    /// ```
    pub fn from_rule_file(text: &str) -> Result<Rule> {
        NamedRule::read(text).map(named)
    }

    /// The rule file to look for, unless the spelling is a notation, a fixed name, or no safe name.
    #[doc(hidden)]
    pub fn file_name(spelling: &str) -> Option<String> {
        let spelling = spelling.trim();
        let is_name =
            NamedRule::is_safe_name(spelling) && with_any_variant(spelling, from_notation).is_none();
        is_name.then(|| format!("{spelling}.rule"))
    }

    /// Whether a rule file has a table or a tree, and not only colours.
    #[doc(hidden)]
    pub fn is_defined_in(text: &str) -> bool {
        NamedRule::is_defined_in(text)
    }

    /// Takes colours and state names from a rule file, unless its own file has them or it has no name.
    #[doc(hidden)]
    pub fn with_looks_from(&self, text: &str) -> Rule {
        match &self.family {
            Family::Named(rule) => named(rule.with_looks_from(text)),
            _ => self.clone(),
        }
    }

    /// The built-in rule that has this one's name and does just what it does.
    #[doc(hidden)]
    pub fn built_in_twin(&self) -> Option<Rule> {
        let Family::Named(rule) = &self.family else { return None };
        let twin = NamedRule::built_in(&simplified(&rule.name))?;
        (twin.name == rule.name && rule.acts_like(&twin)).then(|| named(twin))
    }

    /// The text that it was read from, if that was a rule file.
    #[doc(hidden)]
    pub fn file_text(&self) -> Option<&str> {
        match &self.family {
            Family::Named(rule) => rule.text.as_deref(),
            _ => None,
        }
    }
}

/// `None` if the spelling is not of the kind that was tried.
type Attempt = Option<Result<Rule>>;

fn named(rule: NamedRule) -> Rule {
    Rule { family: Family::Named(Arc::new(rule)) }
}

fn two_state(table: Table) -> Rule {
    Rule { family: Family::TwoState(table) }
}

fn with_any_variant(spelling: &str, read: impl Fn(&str) -> Attempt) -> Attempt {
    let suffixed = Variant::ALL.into_iter().find_map(|variant| {
        let (base, suffix) = spelling.split_at_checked(spelling.len().checked_sub(variant.name().len())?)?;
        let base = suffix.eq_ignore_ascii_case(variant.name()).then(|| read(base.trim_end()))??;
        Some(base.and_then(|base| base.with_variant(Some(variant))))
    });
    suffixed.or_else(|| read(spelling))
}

fn from_common_name(spelling: &str) -> Attempt {
    let built_in = NamedRule::built_in(&simplified(spelling)).map(|rule| Ok(named(rule)));
    built_in.or_else(|| look_up(COMMON, spelling).map(Rule::parse_full))
}

/// What no rule file can stand for. A faulty notation is one too, if it cannot be a name.
fn from_notation(spelling: &str) -> Attempt {
    if let Some((prefix, code)) = spelling.split_at_checked(3)
        && prefix.eq_ignore_ascii_case("map")
    {
        return from_map_with_states(code, spelling);
    }
    if let Some(notation) = look_up(FIXED, spelling) {
        return from_notation(notation);
    }
    let lower: String = spelling.to_lowercase().split_whitespace().collect();
    if let Some(reason) = refusal(&lower) {
        return Some(Err(not_supported(spelling, reason)));
    }
    if let Some(number) = lower.strip_prefix('w').and_then(|number| number.parse::<u8>().ok()) {
        let odd = || {
            text!(
                "an odd Wolfram number fills the plane (B0)",
                "un numéro de Wolfram impair remplit le plan (B0)"
            )
        };
        return Some(if number % 2 == 0 {
            Ok(two_state(wolfram(number)))
        } else {
            Err(not_supported(spelling, odd()))
        });
    }
    let upper = RangeRule::from_catagolue(&lower).unwrap_or_else(|| lower.to_uppercase());
    if RangeRule::is_spelt_by(&upper) {
        let rule = RangeRule::parse(&upper).map_err(|reason| not_a_rule(spelling, reason));
        return Some(rule.map(|rule| Rule { family: Family::Range(Arc::new(rule)) }));
    }
    // `LifeH` and `LifeV` are Conway's counts in another neighbourhood.
    let lower = if matches!(&*lower, "lifeh" | "lifev") { lower.replace("life", "b3/s23") } else { lower };
    if let Some(table) = from_counts(&lower) {
        return Some(Ok(two_state(table)));
    }
    if let Some((counts, states)) = split_states(&lower)
        && let Some(table) = from_counts(&counts)
    {
        return Some(generations(table, states, spelling));
    }
    (starts_like_counts(&lower) && !NamedRule::is_safe_name(spelling))
        .then(|| Err(malformed(spelling, &lower)))
}

fn from_map_with_states(code: &str, spelling: &str) -> Attempt {
    /// A name that happens to start with these letters is shorter.
    const LONGEST_NAME: usize = 20;
    let rule = from_map(code).find_map(|(table, rest)| match rest.strip_prefix('/') {
        None => rest.is_empty().then(|| Ok(two_state(table))),
        Some(states) => {
            (is_number(states) && states.len() < 10).then(|| generations(table, states, spelling))
        }
    });
    let lengths = || {
        text!(
            "MAP takes 86 base64 characters, or 22 for a hexagonal rule, or 6 for a von Neumann one",
            "MAP prend 86 caractères en base64, ou 22 pour une règle hexagonale, ou 6 pour une de von Neumann"
        )
    };
    rule.or_else(|| (code.len() > LONGEST_NAME).then(|| Err(not_a_rule(spelling, lengths()))))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Parts a Generations rule into its two-state spelling and its number of states: `345/2/4`,
/// `b2/s345/c4`, `g4b2s345` or `b2s345g4`.
fn split_states(lower: &str) -> Option<(String, &str)> {
    let bare = split_neighbourhood(lower).0;
    let suffix = &lower[bare.len()..];
    let (counts, states) = match bare.strip_prefix(['g', 'c']) {
        Some(rest) => {
            let (states, counts) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
            (counts.strip_prefix('/').unwrap_or(counts), states)
        }
        None if bare.matches(['/', '_']).count() == 2 => bare.rsplit_once(['/', '_'])?,
        None => bare.rsplit_once('g')?,
    };
    let states = states.strip_prefix(['c', 'g']).unwrap_or(states);
    is_number(states).then(|| (format!("{counts}{suffix}"), states))
}

fn generations(table: Table, states: &str, spelling: &str) -> Result<Rule> {
    match states.parse() {
        Ok(2) => Ok(two_state(table)),
        Ok(3..=256) if table.has_b0() => Err(not_supported(
            spelling,
            text!("B0 needs a rule of two states", "B0 demande une règle à deux états"),
        )),
        Ok(states @ 3..=256) => Ok(Rule { family: Family::Generations(table, states) }),
        _ => Err(not_a_rule(
            spelling,
            text!("it may have from 2 to 256 states", "elle peut avoir de 2 à 256 états"),
        )),
    }
}

/// Why a rule of Golly's is not one of ours.
fn refusal(lower: &str) -> Option<Text> {
    if matches!(lower, "jvn29" | "nobili32" | "hutton32") {
        return Some(text!(
            "it is one of the three von Neumann automata that are built into Golly",
            "c'est l'un des trois automates de von Neumann intégrés à Golly"
        ));
    }
    let is_3d = lower.strip_prefix("3d").is_some_and(|rest| rest.contains('/'));
    is_3d.then(|| text!("it is a 3D rule", "c'est une règle en 3D"))
}

fn starts_like_counts(lower: &str) -> bool {
    let rest = lower.strip_prefix(['b', 's', 'g']).unwrap_or(lower);
    rest.starts_with(|c: char| c.is_ascii_digit() || c == '/')
}

fn unknown(spelling: &str) -> Error {
    let lower = spelling.to_lowercase();
    if starts_like_counts(&lower) || !lower.starts_with(char::is_alphabetic) {
        return malformed(spelling, &lower);
    }
    let spelling = excerpt(spelling);
    ErrorKind::Unsupported.because(text!(
        "the rule \"{spelling}\" is not a name we know; if it is a rule table, it needs its .rule file. Try B3/S23 or HighLife",
        "la règle « {spelling} » n'est pas un nom connu ; si c'est une table de règles (rule table), il lui faut son fichier .rule. Essayez B3/S23 ou HighLife"
    ))
}

fn malformed(spelling: &str, lower: &str) -> Error {
    let (counts, neighbourhood) = split_neighbourhood(lower);
    let most = neighbourhood.mask().count_ones();
    if lower.ends_with('h') && counts.contains(['o', 'm', 'p']) {
        let reason = text!(
            "it is a hexagonal rule with letters (isotropic), which needs a rule table",
            "c'est une règle hexagonale à lettres (isotrope), qui demande une table de règles"
        );
        return not_supported(spelling, reason);
    }
    not_a_rule(
        spelling,
        text!(
            "write B and the neighbour counts for a birth, then /S and those for survival, from 0 to {most}, as in B3/S23",
            "écrivez B et les nombres de voisines pour une naissance, puis /S et ceux pour la survie, de 0 à {most}, comme dans B3/S23"
        ),
    )
}

fn not_a_rule(spelling: &str, reason: Text) -> Error {
    let spelling = excerpt(spelling);
    ErrorKind::Invalid.because(Text::new(|lang| {
        tr!(
            lang,
            "\"{spelling}\" is not a rule: {}",
            "« {spelling} » n'est pas une règle : {}",
            reason.get(lang)
        )
    }))
}

fn not_supported(spelling: &str, reason: Text) -> Error {
    let spelling = excerpt(spelling);
    ErrorKind::Unsupported.because(Text::new(|lang| {
        tr!(
            lang,
            "the rule {spelling} is not supported: {}",
            "la règle {spelling} n'est pas prise en charge : {}",
            reason.get(lang)
        )
    }))
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.family {
            Family::TwoState(table) => table.fmt(f),
            Family::Marked(Table::LIFE, variant) => write!(f, "Life{}", variant.name()),
            Family::Marked(table, variant) => write!(f, "{table}{}", variant.name()),
            Family::Generations(table, states) => match table.halves() {
                Some(Halves { birth, survival, suffix }) => write!(f, "{survival}/{birth}/{states}{suffix}"),
                None => write!(f, "{}/{states}", table.map()),
            },
            Family::Range(rule) => rule.fmt(f),
            Family::Named(rule) => f.write_str(&rule.name),
        }
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rule({self})")
    }
}
