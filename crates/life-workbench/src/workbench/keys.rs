//! The one table of keys, which drives both the bindings and the help.

use life_core::{Lang, Transform};

/// A key as a front end reports it. Letters are the characters typed, whatever the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Escape,
    Backspace,
    Delete,
    Tab,
    PageUp,
    PageDown,
    Arrow(Direction),
    ShiftArrow(Direction),
}

/// One step right and down.
pub type Direction = (i8, i8);

/// Something that the user can ask for, by a key or a button. [`help`] says what each does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Command {
    RunOrPause,
    Step,
    StepBack,
    Faster,
    Slower,
    GoTo,
    Reset,
    NewSoup,
    NewWorld,
    Pan(Direction),
    ZoomIn,
    ZoomOut,
    Fit,
    KeepFitting,
    Draw,
    Select,
    MoveCursor(Direction),
    ArrowsMoveCursor,
    ClickAtCursor,
    Transform(Transform),
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    SelectAll,
    Clear,
    FillAtRandom,
    Library,
    Open,
    Save,
    ChangeRule,
    ChangeGrid,
    Identify,
    Explain,
    Labels,
    GridLines,
    Colours,
    Graph,
    Style,
    Help,
    Cancel,
    Quit,
}

/// A line of the help: the keys' names and what they do, each in English and French, and the bindings.
struct Row([&'static str; 2], [&'static str; 2], &'static [(Key, Command)]);

use self::{Command as C, Key::*};

macro_rules! arrows {
    ($key:ident, $command:path) => {
        &[
            ($key((-1, 0)), $command((-1, 0))),
            ($key((1, 0)), $command((1, 0))),
            ($key((0, -1)), $command((0, -1))),
            ($key((0, 1)), $command((0, 1))),
        ]
    };
}

#[rustfmt::skip]
const TABLE: &[Row] = &[
    Row(["Enter, p", "Entrée, p"], ["run or pause", "lancer ou mettre en pause"], &[(Enter, C::RunOrPause), (Char('p'), C::RunOrPause)]),
    Row(["Space", "Espace"], ["pause, then one step", "pause, puis un pas"], &[(Char(' '), C::Step)]),
    Row(["b, Backspace", "b, Retour arr."], ["one step back", "un pas en arrière"], &[(Char('b'), C::StepBack), (Backspace, C::StepBack)]),
    Row(["+ -"; 2], ["faster, slower", "plus vite, moins vite"], &[(Char('+'), C::Faster), (Char('='), C::Faster), (Char('-'), C::Slower)]),
    Row(["g"; 2], ["go to a generation", "aller à une génération"], &[(Char('g'), C::GoTo)]),
    Row(["r, n, Ctrl+N"; 2], ["reset; new soup; empty world", "revenir au début ; soupe ; monde vide"],
        &[(Char('r'), C::Reset), (Char('n'), C::NewSoup), (Ctrl('n'), C::NewWorld)]),
    Row(["arrows", "flèches"], ["pan (or drag with the right button)", "déplacer la vue (ou bouton droit)"], arrows!(Arrow, C::Pan)),
    Row(["] [, PgUp PgDn", "] [, Page h./b."], ["zoom (or the wheel)", "zoomer (ou la molette)"],
        &[(Char(']'), C::ZoomIn), (PageUp, C::ZoomIn), (Char('['), C::ZoomOut), (PageDown, C::ZoomOut)]),
    Row(["f, t"; 2], ["fit; keep fitting", "cadrer ; cadrer en continu"], &[(Char('f'), C::Fit), (Char('t'), C::KeepFitting)]),
    Row(["d, s"; 2], ["draw; select (drag a selection to move it)", "dessiner ; sélectionner (glisser pour déplacer)"],
        &[(Char('d'), C::Draw), (Char('s'), C::Select)]),
    Row(["Shift+arrows", "Maj+flèches"], ["move the cursor", "déplacer le curseur"], arrows!(ShiftArrow, C::MoveCursor)),
    Row(["Tab, m"; 2], ["arrows move the cursor; click at the cursor", "flèches pour le curseur ; cliquer au curseur"],
        &[(Tab, C::ArrowsMoveCursor), (Char('m'), C::ClickAtCursor)]),
    Row(["x y < >"; 2], ["flip, rotate the selection or the paste", "retourner, tourner la sélection ou le collage"],
        &[(Char('x'), C::Transform(Transform::FlipX)), (Char('y'), C::Transform(Transform::FlipY)),
          (Char('<'), C::Transform(Transform::Anticlockwise)), (Char('>'), C::Transform(Transform::Clockwise))]),
    Row(["Ctrl+Z, Y"; 2], ["undo; redo", "annuler ; rétablir"], &[(Ctrl('z'), C::Undo), (Ctrl('y'), C::Redo)]),
    Row(["Ctrl+X, V, A; c"; 2], ["cut; paste; select all; copy", "couper ; coller ; tout sélectionner ; copier"],
        &[(Ctrl('x'), C::Cut), (Ctrl('v'), C::Paste), (Ctrl('a'), C::SelectAll), (Ctrl('c'), C::Copy), (Char('c'), C::Copy)]),
    Row(["Delete, *", "Suppr, *"], ["clear the selection; fill it at random", "vider la sélection ; la remplir au hasard"],
        &[(Delete, C::Clear), (Char('*'), C::FillAtRandom)]),
    Row(["o, Ctrl+O, S"; 2], ["library; open; save", "bibliothèque ; ouvrir ; enregistrer"],
        &[(Char('o'), C::Library), (Ctrl('o'), C::Open), (Ctrl('s'), C::Save)]),
    Row(["u, w"; 2], ["change the rule; the size and edges", "changer la règle ; la taille et les bords"],
        &[(Char('u'), C::ChangeRule), (Char('w'), C::ChangeGrid)]),
    Row(["i, e, a"; 2], ["identify; explain the cell; label objects", "identifier ; expliquer la cellule ; étiqueter"],
        &[(Char('i'), C::Identify), (Char('e'), C::Explain), (Char('a'), C::Labels)]),
    Row(["l, k, v, z"; 2], ["grid lines; colours; graph; style", "quadrillage ; couleurs ; courbe ; style"],
        &[(Char('l'), C::GridLines), (Char('k'), C::Colours), (Char('v'), C::Graph), (Char('z'), C::Style)]),
    Row(["h ?, Esc, q", "h ?, Échap, q"], ["help; cancel; quit", "aide ; abandonner ; quitter"],
        &[(Char('h'), C::Help), (Char('?'), C::Help), (Escape, C::Cancel), (Char('q'), C::Quit)]),
];

/// The command on a key, with Caps Lock or without.
pub(super) fn command(key: Key) -> Option<Command> {
    let key = match key {
        Char(c) => Char(c.to_ascii_lowercase()),
        Ctrl(c) => Ctrl(c.to_ascii_lowercase()),
        other => other,
    };
    TABLE.iter().flat_map(|row| row.2).find(|binding| binding.0 == key).map(|binding| binding.1)
}

fn line(Row(keys, meaning, _): &Row, lang: Lang) -> String {
    format!("{:<16} {}", lang.pick(keys[0], keys[1]), lang.pick(meaning[0], meaning[1]))
}

/// A line for each group of keys.
pub fn help(lang: Lang) -> Vec<String> {
    TABLE.iter().map(|row| line(row, lang)).collect()
}

impl Command {
    /// The line of the help that has this command.
    pub fn hint(self, lang: Lang) -> Option<String> {
        TABLE.iter().find(|row| row.2.iter().any(|binding| binding.1 == self)).map(|row| line(row, lang))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice() {
        for &(key, bound) in TABLE.iter().flat_map(|row| row.2) {
            assert_eq!(command(key), Some(bound));
        }
    }
}
