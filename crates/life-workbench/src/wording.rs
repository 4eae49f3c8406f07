//! Puts numbers and grids into words.

use life_core::analysis::Explanation;
use life_core::{BigInt, BigUint, Lang, Rect, Topology, TopologyKind, tr};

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
pub(crate) fn rules_of_life(lang: Lang) -> &'static str {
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
