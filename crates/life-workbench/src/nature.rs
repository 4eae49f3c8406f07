//! Says in words what a world has been found to be.

use std::cmp::Reverse;

use life_core::analysis::{Cycle, Growth, Identity, Kind};
use life_core::{Lang, Life, Rule, tr};

use crate::library;
use crate::wording::grouped;

/// A longer list of objects is cut short.
const KINDS_LISTED: usize = 12;

/// The usual name of a world that has been identified.
pub fn name(life: &Life, identity: &Identity, lang: Lang) -> Option<&'static str> {
    match &identity.apgcode {
        Some(code) => library::name(code, life.rule(), lang),
        None => library::by_cells(life).map(|entry| entry.name(lang)),
    }
}

/// The lines of a full report.
pub fn report(life: &Life, identity: &Identity, lang: Lang) -> Vec<String> {
    let mut lines = vec![verdict(identity, lang)];
    lines.extend(particulars(life, identity, lang));
    lines.extend(identity.apgcode.iter().map(|code| tr!(lang, "apgcode: {code}", "apgcode : {code}")));
    lines.push(population(life, identity, lang));
    if let Some(cycle) = &identity.cycle {
        lines.extend(motions(cycle, lang).into_iter().filter(|_| identity.kind != Kind::StillLife));
        lines.extend(rules(cycle, lang));
    }
    // A page has no command line.
    if identity.kind == Kind::Unknown && identity.growth.is_none() && !cfg!(target_family = "wasm") {
        let limit = identity.searched.saturating_mul(10).max(1000);
        lines.push(tr!(
            lang,
            "To search further: life info --limit {limit}",
            "Pour chercher plus loin : life info --limit {limit}"
        ));
    }
    lines
}

/// What a short search has made of a world, with generations counted from the run's start.
pub(crate) fn outlook(life: &Life, identity: Option<&Identity>, lang: Lang) -> Vec<String> {
    let Some(found) = identity else {
        return vec![tr!(lang, "Too large for a quick look.", "Trop grand pour un examen rapide.")];
    };
    let after = |generations: u64| grouped(&(life.generation() + generations), lang);
    let sentence = match (found.kind, found.lifespan.filter(|&lifespan| lifespan > 0).map(after)) {
        (Kind::Unknown, _) if found.growth.is_none() => tr!(
            lang,
            "No end found up to generation {}.",
            "Aucune fin trouvée jusqu'à la génération {}.",
            after(found.searched)
        ),
        (Kind::Dies, Some(end)) => {
            tr!(lang, "It dies out at generation {end}.", "Ce monde s'éteint à la génération {end}.")
        }
        (Kind::Settles, Some(end)) => {
            tr!(lang, "It settles at generation {end}.", "Ce monde se stabilise à la génération {end}.")
        }
        _ => verdict(found, lang),
    };
    [sentence].into_iter().chain(particulars(life, found, lang)).collect()
}

/// The sentence that says what kind of thing it is.
fn verdict(identity: &Identity, lang: Lang) -> String {
    let period = identity.period.unwrap_or(0);
    let lifespan = identity.lifespan.unwrap_or(0);
    match identity.kind {
        Kind::StillLife => {
            tr!(lang, "A still life: it never changes.", "Une structure stable : elle ne change jamais.")
        }
        Kind::Oscillator => {
            tr!(lang, "An oscillator of period {period}.", "Un oscillateur de période {period}.")
        }
        Kind::Spaceship => tr!(lang, "A spaceship of period {period}.", "Un vaisseau de période {period}."),
        Kind::Gun => tr!(lang, "A gun of period {period}.", "Un canon de période {period}."),
        Kind::Puffer => tr!(
            lang,
            "A puffer of period {period}: it travels and leaves a trail.",
            "Une locomotive de période {period} : elle avance en laissant une traînée."
        ),
        Kind::Rake => tr!(
            lang,
            "A rake of period {period}: it travels and fires spaceships.",
            "Un râteau de période {period} : il avance en tirant des vaisseaux."
        ),
        Kind::Dies if lifespan == 0 => {
            tr!(lang, "Empty: no cell is alive.", "Vide : aucune cellule n'est vivante.")
        }
        Kind::Dies => {
            tr!(lang, "It dies out after {}.", "Il s'éteint après {}.", generations(lifespan, lang))
        }
        Kind::Settles if lifespan == 0 => {
            tr!(lang, "Separate objects that never meet.", "Des objets séparés qui ne se rencontrent jamais.")
        }
        Kind::Settles => {
            tr!(lang, "It settles after {}.", "Il se stabilise après {}.", generations(lifespan, lang))
        }
        _ => unknown(identity, lang),
    }
}

fn unknown(identity: &Identity, lang: Lang) -> String {
    match identity.growth {
        Some(Growth::Linear) => tr!(
            lang,
            "It seems to grow linearly. This is an estimate, from its population.",
            "Il semble croître de façon linéaire. C'est une estimation, d'après sa population."
        ),
        Some(_) => tr!(
            lang,
            "It seems to grow quadratically. This is an estimate, from its population.",
            "Il semble croître de façon quadratique. C'est une estimation, d'après sa population."
        ),
        None => tr!(
            lang,
            "Unknown: it has not repeated, died or settled in {}.",
            "Inconnu : il ne s'est ni répété, ni éteint, ni stabilisé en {}.",
            generations(identity.searched, lang)
        ),
    }
}

fn generations(count: u64, lang: Lang) -> String {
    tr!(lang, "{count} generation{}", "{count} génération{}", if count == 1 { "" } else { "s" })
}

/// Its name, how it moves, and what it fires and leaves.
fn particulars(life: &Life, identity: &Identity, lang: Lang) -> Vec<String> {
    let rule = life.rule();
    let mut lines = Vec::new();
    lines.extend(name(life, identity, lang).map(|name| tr!(lang, "Name: {name}", "Nom : {name}")));
    if let (Some(motion), Some((dx, dy))) = (motion(identity, lang), identity.displacement) {
        lines.push(tr!(lang, "Speed: {motion}", "Vitesse : {motion}"));
        lines.push(tr!(lang, "Displacement: {dx},{dy} each period", "Déplacement : {dx},{dy} par période"));
    }
    if let Some(ships) = list(counted(&identity.emits), rule, lang) {
        lines.push(tr!(lang, "Fires each period: {ships}", "Tire à chaque période : {ships}"));
    }
    if let Some(debris) = list(counted(&identity.leaves), rule, lang) {
        lines.push(tr!(lang, "Leaves each period: {debris}", "Laisse à chaque période : {debris}"));
    }
    let objects = identity.objects.iter().map(|(code, &count)| (code.as_str(), count));
    if let Some(objects) = list(objects.collect(), rule, lang) {
        lines.push(tr!(lang, "Objects left: {objects}", "Objets restants : {objects}"));
    }
    if let Some(period) = identity.period.filter(|_| identity.kind == Kind::Settles) {
        lines.push(tr!(lang, "Final period: {period}", "Période finale : {period}"));
    }
    lines
}

/// Such as "c/4 diagonal, south-east".
fn motion(identity: &Identity, lang: Lang) -> Option<String> {
    let ((dx, dy), speed) = identity.displacement.zip(identity.speed())?;
    let slope = match (dx.abs(), dy.abs()) {
        (0, _) | (_, 0) => lang.pick("orthogonal", "orthogonale"),
        (across, down) if across == down => lang.pick("diagonal", "diagonale"),
        _ => "oblique",
    };
    let vertical = [lang.pick("north", "nord"), "", lang.pick("south", "sud")][(dy.signum() + 1) as usize];
    let horizontal = [lang.pick("west", "ouest"), "", lang.pick("east", "est")][(dx.signum() + 1) as usize];
    Some(format!("{speed} {slope}, {}", format!("{vertical}-{horizontal}").trim_matches('-')))
}

/// The codes must be in order.
fn counted(codes: &[String]) -> Vec<(&str, u64)> {
    codes.chunk_by(|a, b| a == b).map(|same| (same[0].as_str(), same.len() as u64)).collect()
}

/// Such as "8 x Block, 6 x Glider", unless there is nothing.
fn list(mut objects: Vec<(&str, u64)>, rule: &Rule, lang: Lang) -> Option<String> {
    objects.sort_by_key(|&(_, count)| Reverse(count));
    let others: u64 = objects.iter().skip(KINDS_LISTED).map(|&(_, count)| count).sum();
    let item = |&(code, count): &(&str, u64)| format!("{count} x {}", library::label(code, rule, lang));
    let mut items: Vec<String> = objects.iter().take(KINDS_LISTED).map(item).collect();
    items.extend((others > 0).then(|| tr!(lang, "and {others} more", "et {others} de plus")));
    (!items.is_empty()).then(|| items.join(", "))
}

fn population(life: &Life, identity: &Identity, lang: Lang) -> String {
    let start = life.population();
    match (identity.cycle.as_ref().map(|cycle| cycle.populations), identity.seen) {
        (Some([least, most]), _) if least == most => tr!(lang, "Population: {start}", "Population : {start}"),
        (Some([least, most]), _) => tr!(
            lang,
            "Population: from {least} to {most}, starting at {start}",
            "Population : de {least} à {most}, et {start} au départ"
        ),
        (None, Some(seen)) => {
            let (later, age) = (seen.population, generations(seen.generation, lang));
            tr!(
                lang,
                "Starting population: {start}. After {age}: {later}",
                "Population de départ : {start}. Après {age} : {later}"
            )
        }
        (None, None) => tr!(lang, "Starting population: {start}", "Population de départ : {start}"),
    }
}

/// Its mod, heat and volatility.
fn motions(cycle: &Cycle, lang: Lang) -> Vec<String> {
    let [heat, volatility] = [cycle.heat(), cycle.volatility()].map(|number| decimal(number, lang));
    let modulus = cycle.modulus.map(|modulus| {
        tr!(
            lang,
            "Mod: {modulus} (generations until it has its shape again, even turned or mirrored)",
            "Mod : {modulus} (générations pour retrouver sa forme, même tournée ou en miroir)"
        )
    });
    let heat = tr!(
        lang,
        "Heat: {heat} (cells that change in a generation, on average)",
        "Chaleur : {heat} (cellules qui changent par génération, en moyenne)"
    );
    let volatility = tr!(
        lang,
        "Volatility: {volatility} (the share of its cells that change)",
        "Volatilité : {volatility} (la part de ses cellules qui changent)"
    );
    modulus.into_iter().chain([heat, volatility]).collect()
}

/// To two places at most.
fn decimal(number: f64, lang: Lang) -> String {
    ((number * 100.0).round() / 100.0).to_string().replace('.', lang.pick(".", ","))
}

fn rules(cycle: &Cycle, lang: Lang) -> Vec<String> {
    let span = |[least, greatest]: &[Rule; 2]| match least == greatest {
        true => tr!(lang, "only {least}", "seulement {least}"),
        false => tr!(lang, "from {least} to {greatest}", "de {least} à {greatest}"),
    };
    let own = cycle
        .rules
        .as_ref()
        .map(span)
        .map(|span| tr!(lang, "Works in the rules: {span}", "Règles où il fonctionne : {span}"));
    let isotropic = cycle.isotropic_rules.as_ref().map(span);
    own.into_iter()
        .chain(isotropic.map(|span| tr!(lang, "Isotropic rules: {span}", "Règles isotropes : {span}")))
        .collect()
}
