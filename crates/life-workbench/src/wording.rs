//! Puts numbers, grids and analyses into words.

use life_core::analysis::{Explanation, Identity, Kind};
use life_core::{BigInt, BigUint, Lang, Life, Rect, Topology, TopologyKind, tr};
use life_patterns::Entry;

use crate::library;

/// A number in full up to 15 digits, and as `1.234e30` beyond.
pub fn short(number: impl Into<BigInt>) -> String {
    let text = number.into().to_string();
    let (sign, digits) = text.split_at(usize::from(text.starts_with('-')));
    if digits.len() <= 15 {
        text
    } else {
        format!("{sign}{}.{}e{}", &digits[..1], &digits[1..4], digits.len() - 1)
    }
}

/// Like [`short`], with the thousands set apart.
pub fn grouped(number: &BigUint, lang: Lang) -> String {
    let digits = short(number.clone());
    if digits.contains('e') || digits.len() <= 4 {
        return digits;
    }
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(lang.pick(",", "\u{a0}"))
}

/// Such as "5 cells".
pub fn cells(count: &BigUint, lang: Lang) -> String {
    let number = grouped(count, lang);
    match u32::try_from(count) {
        Ok(0) => tr!(lang, "0 cells", "0 cellule"),
        Ok(1) => tr!(lang, "1 cell", "1 cellule"),
        _ => tr!(lang, "{number} cells", "{number} cellules"),
    }
}

/// A cell's coordinates. In French, a bare comma would make them a decimal number.
pub(crate) fn place(x: BigInt, y: BigInt, lang: Lang) -> String {
    tr!(lang, "{},{}", "({} ; {})", short(x), short(y))
}

/// A rectangle's size and top-left cell, and how far its cells have been advanced.
pub(crate) fn piece(area: &Rect, phase: i64, lang: Lang) -> String {
    let [width, height] = [&area.width, &area.height].map(|side| short(side.clone()));
    let corner = place(area.x.clone(), area.y.clone(), lang);
    let phase = if phase == 0 { String::new() } else { format!(", phase {phase:+}") };
    tr!(lang, "{width}x{height} at {corner}{phase}", "{width}x{height} en {corner}{phase}")
}

/// Conway's rule, for a help page.
pub fn rules_of_life(lang: Lang) -> &'static str {
    lang.pick(
        "Each cell has eight neighbours. At each generation, all at once, a dead cell with exactly 3 live neighbours is born, a live cell with 2 or 3 survives, and every other cell dies or stays dead.",
        "Chaque cellule a huit voisines. À chaque génération, toutes en même temps, une cellule morte qui a exactement 3 voisines vivantes naît, une cellule vivante qui en a 2 ou 3 survit, et toutes les autres meurent ou restent mortes.",
    )
}

/// The title of a graph of the population, which reaches `most`. It is the same in French.
pub fn graph_title(most: f64) -> String {
    if most < 1e12 { format!("population, max {most}") } else { format!("population, max {most:.3e}") }
}

/// Such as "torus 50x50".
pub fn topology(topology: Topology, lang: Lang) -> String {
    let name = match topology.kind() {
        TopologyKind::Plane => return lang.pick("plane", "plan").into(),
        TopologyKind::Bounded => lang.pick("bounded", "bords morts"),
        TopologyKind::Strip => lang.pick("strip", "bande"),
        TopologyKind::Torus => lang.pick("torus", "tore"),
        TopologyKind::ShiftedTorus => lang.pick("shifted torus", "tore décalé"),
        TopologyKind::KleinBottle => lang.pick("Klein bottle", "bouteille de Klein"),
        TopologyKind::CrossSurface => lang.pick("cross-surface", "plan projectif"),
        TopologyKind::Sphere => lang.pick("sphere", "sphère"),
        TopologyKind::Tube => "tube",
    };
    let [width, height] =
        [topology.width(), topology.height()].map(|side| side.map_or("inf".into(), |side| side.to_string()));
    format!("{name} {width}x{height}")
}

/// Such as "c/4 diagonal, south-east".
fn motion(identity: &Identity, lang: Lang) -> Option<String> {
    let ((dx, dy), speed) = identity.displacement.zip(identity.speed())?;
    let slope = match (dx.abs(), dy.abs()) {
        (0, _) | (_, 0) => "orthogonal",
        (across, down) if across == down => "diagonal",
        _ => "oblique",
    };
    let vertical = [lang.pick("north", "nord"), "", lang.pick("south", "sud")][(dy.signum() + 1) as usize];
    let horizontal = [lang.pick("west", "ouest"), "", lang.pick("east", "est")][(dx.signum() + 1) as usize];
    Some(format!("{speed} {slope}, {}", format!("{vertical}-{horizontal}").trim_matches('-')))
}

/// The library's entry for a world that has been identified.
pub fn entry(life: &Life, identity: &Identity) -> Option<&'static Entry> {
    match &identity.apgcode {
        Some(code) => library::by_apgcode(code, life.rule()),
        None => library::by_cells(life),
    }
}

/// The lines of a report on what a world is.
pub fn identity(life: &Life, identity: &Identity, lang: Lang) -> Vec<String> {
    let mut lines = vec![verdict(identity, lang)];
    lines.extend(particulars(life, identity, lang));
    lines.extend(identity.apgcode.iter().map(|code| tr!(lang, "apgcode: {code}", "apgcode : {code}")));
    lines.push(tr!(lang, "Population: {}", "Population : {}", life.population()));
    lines
}

/// Its name, how it moves and what it fires.
fn particulars(life: &Life, identity: &Identity, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    lines.extend(entry(life, identity).map(|entry| tr!(lang, "Name: {}", "Nom : {}", entry.name(lang))));
    if let (Some(motion), Some((dx, dy))) = (motion(identity, lang), identity.displacement) {
        lines.push(tr!(lang, "Speed: {motion}", "Vitesse : {motion}"));
        lines.push(tr!(lang, "Displacement: {dx},{dy} each period", "Déplacement : {dx},{dy} par période"));
    }
    if !identity.emits.is_empty() {
        let count =
            |same: &[String]| format!("{} x {}", same.len(), library::label(&same[0], life.rule(), lang));
        let ships = identity.emits.chunk_by(|a, b| a == b).map(count).collect::<Vec<_>>().join(", ");
        lines.push(tr!(lang, "Fires each period: {ships}", "Tire à chaque période : {ships}"));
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
        (Kind::Unknown, _) => {
            tr!(
                lang,
                "No end found up to generation {}.",
                "Aucune fin trouvée jusqu'à la génération {}.",
                after(found.searched)
            )
        }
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
    let searched = identity.searched;
    match identity.kind {
        Kind::StillLife => {
            tr!(lang, "A still life: it never changes.", "Une structure stable : elle ne change jamais.")
        }
        Kind::Oscillator => {
            tr!(lang, "An oscillator of period {period}.", "Un oscillateur de période {period}.")
        }
        Kind::Spaceship => tr!(lang, "A spaceship of period {period}.", "Un vaisseau de période {period}."),
        Kind::Gun => tr!(lang, "A gun of period {period}.", "Un canon de période {period}."),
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
        // A page has no command line.
        _ if cfg!(target_family = "wasm") => tr!(
            lang,
            "Unknown: it has not repeated, died or settled in {}.",
            "Inconnu : il ne s'est ni répété, ni éteint, ni stabilisé en {}.",
            generations(searched, lang)
        ),
        _ => tr!(
            lang,
            "Unknown: it has not repeated, died or settled in {}. To search further: life info --limit {}",
            "Inconnu : il ne s'est ni répété, ni éteint, ni stabilisé en {}. Pour chercher plus loin : life info --limit {}",
            generations(searched, lang),
            searched.saturating_mul(10).max(1000)
        ),
    }
}

fn generations(count: u64, lang: Lang) -> String {
    tr!(lang, "{count} generation{}", "{count} génération{}", if count == 1 { "" } else { "s" })
}

/// What to add about a cell that is on an edge.
pub fn edge_remark(explanation: &Explanation, lang: Lang) -> Option<&'static str> {
    if explanation.wraps {
        return Some(lang.pick(
            "Some of its neighbours lie across the edge, since the grid wraps round.",
            "Certaines voisines sont de l'autre côté du bord, car la grille se referme.",
        ));
    }
    explanation.block.as_flattened().contains(&None).then(|| dead_edge_remark(lang))
}

pub(crate) fn dead_edge_remark(lang: Lang) -> &'static str {
    lang.pick(
        "Cells past the edge (~) count as dead.",
        "Les cellules hors de la grille (~) comptent comme mortes.",
    )
}
