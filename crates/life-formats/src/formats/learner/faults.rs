//! The ways in which text with no header is refused as a whole.

use life_core::{Text, text, tr};

use crate::error::Fault;

pub(super) fn no_pattern(line: &str) -> Fault<'_> {
    let line = line.trim_start();
    let cause = if line.starts_with('<') {
        text!(
            "this is a web page, not a pattern: save the pattern itself",
            "c'est une page web, pas un motif : enregistrez le motif lui-même"
        )
    } else {
        text!(
            "this is not a pattern: expected RLE, plaintext, macrocell, Life 1.05 or 1.06, an apgcode, a grid or a list of coordinates",
            "ce n'est pas un motif ; attendu : RLE, texte brut, macrocell, Life 1.05 ou 1.06, un apgcode, une grille ou une liste de coordonnées"
        )
    };
    Fault::new(line, cause)
}

pub(super) fn ambiguous(at: &str, readings: Text) -> Fault<'_> {
    let cause = Text::new(|lang| tr!(lang, "this is ambiguous: {}", "c'est ambigu : {}", readings.get(lang)));
    Fault::new(at, cause)
}

/// NumPy and pandas print `...` between the first and last values of a long row.
pub(super) fn abridged(text: &str) -> Option<Fault<'_>> {
    let is_value = |value: &str| {
        let value = value.trim_matches(['[', ']', ',']);
        value.parse::<f64>().is_ok() || ["True", "False"].contains(&value)
    };
    let dots = text.lines().find_map(|line| {
        let words: Vec<&str> = line.split_whitespace().collect();
        let is_gap = |it: &&[&str]| is_value(it[0]) && ["...", "...,"].contains(&it[1]) && is_value(it[2]);
        words.windows(3).find(is_gap).map(|gap| gap[1])
    })?;
    let cause = text!(
        "cells were left out here when the grid was printed: print grid.tolist() with NumPy, or grid.to_string() with pandas",
        "des cellules ont été omises ici à l'affichage : affichez grille.tolist() avec NumPy, ou grille.to_string() avec pandas"
    );
    Some(Fault::new(dots, cause))
}
