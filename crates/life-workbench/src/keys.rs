//! The one table of keys, which drives both the bindings and the help.

use life_core::{Lang, Transform};

use crate::command::Command;
use crate::editor::Tool;
use crate::input::Direction::{Down, Left, Right, Up};
use crate::input::Key::{self, *};
use crate::picture::Subject;

/// A line of the help, and the keys that it tells of.
struct Row {
    keys: Words,
    meaning: Words,
    bindings: &'static [(Key, Command)],
}

/// In English, then in French.
struct Words(&'static str, &'static str);

macro_rules! arrows {
    ($key:ident, $command:path) => {
        &[
            ($key(Left), $command(Left)),
            ($key(Right), $command(Right)),
            ($key(Up), $command(Up)),
            ($key(Down), $command(Down)),
        ]
    };
}

const TABLE: &[Row] = &[
    Row {
        keys: Words("Enter, p", "Entrée, p"),
        meaning: Words("run or pause", "lancer ou mettre en pause"),
        bindings: &[(Enter, Command::RunOrPause), (Char('p'), Command::RunOrPause)],
    },
    Row {
        keys: Words("Space", "Espace"),
        meaning: Words("pause, then one step", "pause, puis avancer d'une étape"),
        bindings: &[(Char(' '), Command::Step)],
    },
    Row {
        keys: Words("b, Backspace", "b, Retour arr."),
        meaning: Words("one step back", "reculer d'une étape"),
        bindings: &[(Char('b'), Command::StepBack), (Backspace, Command::StepBack)],
    },
    Row {
        keys: Words("+ -", "+ -"),
        meaning: Words("faster, slower", "accélérer, ralentir"),
        bindings: &[(Char('+'), Command::Faster), (Char('='), Command::Faster), (Char('-'), Command::Slower)],
    },
    Row {
        keys: Words("g", "g"),
        meaning: Words("go to a generation", "aller à une génération"),
        bindings: &[(Char('g'), Command::GoTo)],
    },
    Row {
        keys: Words("r, n, Ctrl+N", "r, n, Ctrl+N"),
        meaning: Words("reset; new soup; empty world", "revenir au début ; soupe ; monde vide"),
        bindings: &[
            (Char('r'), Command::Reset),
            (Char('n'), Command::NewSoup),
            (Ctrl('n'), Command::NewWorld),
        ],
    },
    Row {
        keys: Words("Ctrl+R", "Ctrl+R"),
        meaning: Words("make this generation the start", "prendre cette génération comme départ"),
        bindings: &[(Ctrl('r'), Command::MakeStart)],
    },
    Row {
        keys: Words("Ctrl+T", "Ctrl+T"),
        meaning: Words(
            "once settled: go on, pause, new soup",
            "une fois stabilisé : continuer, pause, soupe",
        ),
        bindings: &[(Ctrl('t'), Command::NextAtTheEnd)],
    },
    Row {
        keys: Words("arrows", "flèches"),
        meaning: Words(
            "pan; nudge the selection or the paste, if any",
            "déplacer la vue, ou la sélection s'il y en a une",
        ),
        bindings: arrows!(Arrow, Command::Arrow),
    },
    Row {
        keys: Words("Ctrl+arrows", "Ctrl+flèches"),
        meaning: Words("pan (or drag with the right button)", "déplacer la vue (ou bouton droit)"),
        bindings: arrows!(CtrlArrow, Command::Pan),
    },
    Row {
        keys: Words("] [, PgUp PgDn", "] [, Page h./b."),
        meaning: Words("zoom (or the wheel)", "zoomer (ou la molette)"),
        bindings: &[
            (Char(']'), Command::ZoomIn),
            (PageUp, Command::ZoomIn),
            (Char('['), Command::ZoomOut),
            (PageDown, Command::ZoomOut),
        ],
    },
    Row {
        keys: Words("f, t", "f, t"),
        meaning: Words("fit; keep fitting", "cadrer ; cadrer en continu"),
        bindings: &[(Char('f'), Command::Fit), (Char('t'), Command::KeepFitting)],
    },
    Row {
        keys: Words("d, s", "d, s"),
        meaning: Words(
            "draw; select (drag a selection to move it)",
            "dessiner ; sélectionner (glisser pour déplacer)",
        ),
        bindings: &[(Char('d'), Command::Choose(Tool::Draw)), (Char('s'), Command::Choose(Tool::Select))],
    },
    Row {
        keys: Words("1 2 3 4 5", "1 2 3 4 5"),
        meaning: Words(
            "draw; erase; select; pan; explain",
            "crayon ; gomme ; sélection ; main ; explication",
        ),
        bindings: &[
            (Char('1'), Command::Choose(Tool::Draw)),
            (Char('2'), Command::Choose(Tool::Erase)),
            (Char('3'), Command::Choose(Tool::Select)),
            (Char('4'), Command::Choose(Tool::Pan)),
            (Char('5'), Command::Choose(Tool::Explain)),
        ],
    },
    Row {
        keys: Words("6, 7 8", "6, 7 8"),
        meaning: Words(
            "choose the state to draw; previous, next",
            "choisir l'état à dessiner ; précédent, suivant",
        ),
        bindings: &[
            (Char('6'), Command::ChooseState),
            (Char('7'), Command::PreviousState),
            (Char('8'), Command::NextState),
        ],
    },
    Row {
        keys: Words("0", "0"),
        meaning: Words("show or hide the history", "afficher ou masquer l'historique"),
        bindings: &[(Char('0'), Command::History)],
    },
    Row {
        keys: Words("Shift+arrows", "Maj+flèches"),
        meaning: Words("move the cursor", "déplacer le curseur"),
        bindings: arrows!(ShiftArrow, Command::MoveCursor),
    },
    Row {
        keys: Words("Tab, m", "Tab, m"),
        meaning: Words(
            "arrows move the cursor; click at the cursor",
            "flèches pour le curseur ; cliquer au curseur",
        ),
        bindings: &[(Tab, Command::ArrowsMoveCursor), (Char('m'), Command::ClickAtCursor)],
    },
    Row {
        keys: Words("x y < >", "x y < >"),
        meaning: Words(
            "flip, rotate the selection or the paste",
            "retourner, pivoter la sélection ou le collage",
        ),
        bindings: &[
            (Char('x'), Command::Transform(Transform::FlipX)),
            (Char('y'), Command::Transform(Transform::FlipY)),
            (Char('<'), Command::Transform(Transform::Anticlockwise)),
            (Char('>'), Command::Transform(Transform::Clockwise)),
        ],
    },
    Row {
        keys: Words(". ,", ". ,"),
        meaning: Words("advance, rewind it by one generation", "l'avancer, la reculer d'une génération"),
        // On AZERTY, the key beside the comma gives a semicolon.
        bindings: &[
            (Char('.'), Command::Advance),
            (Char(';'), Command::Advance),
            (Char(','), Command::Rewind),
        ],
    },
    Row {
        keys: Words("j, /", "j, /"),
        meaning: Words(
            "shrink the selection; paste as or, copy, xor",
            "ajuster la sélection ; changer le mode de collage",
        ),
        bindings: &[(Char('j'), Command::Shrink), (Char('/'), Command::NextPasteMode)],
    },
    Row {
        keys: Words("Ctrl+L, ( )", "Ctrl+L, ( )"),
        meaning: Words(
            "look ahead while placing; nearer, further",
            "aperçu de l'évolution ; moins loin, plus loin",
        ),
        bindings: &[
            (Ctrl('l'), Command::LookAhead),
            (Char('('), Command::LookNearer),
            (Char(')'), Command::LookFurther),
        ],
    },
    Row {
        keys: Words("Ctrl+Z/Y", "Ctrl+Z/Y"),
        meaning: Words("undo; redo", "annuler ; rétablir"),
        bindings: &[(Ctrl('z'), Command::Undo), (Ctrl('y'), Command::Redo)],
    },
    Row {
        keys: Words("Ctrl+X/V/A, c", "Ctrl+X/V/A, c"),
        meaning: Words("cut; paste; select all; copy", "couper ; coller ; tout sélectionner ; copier"),
        bindings: &[
            (Ctrl('x'), Command::Cut),
            (Ctrl('v'), Command::Paste),
            (Ctrl('a'), Command::SelectAll),
            (Ctrl('c'), Command::Copy),
            (Char('c'), Command::Copy),
        ],
    },
    Row {
        keys: Words("Delete, 9, *", "Suppr, 9, *"),
        meaning: Words(
            "clear the selection; fill it; at random",
            "vider la sélection ; la remplir ; au hasard",
        ),
        bindings: &[(Delete, Command::Clear), (Char('9'), Command::Fill), (Char('*'), Command::FillAtRandom)],
    },
    Row {
        keys: Words("o, Ctrl+O/S", "o, Ctrl+O/S"),
        meaning: Words("library; open; save", "bibliothèque ; ouvrir ; enregistrer"),
        bindings: &[(Char('o'), Command::Library), (Ctrl('o'), Command::Open), (Ctrl('s'), Command::Save)],
    },
    Row {
        keys: Words("Ctrl+P/K", "Ctrl+P/K"),
        meaning: Words("save a picture of the view; of the selection", "image de la vue ; de la sélection"),
        bindings: &[
            (Ctrl('p'), Command::SavePicture(Subject::View)),
            (Ctrl('k'), Command::SavePicture(Subject::Selection)),
        ],
    },
    Row {
        keys: Words("Ctrl+E", "Ctrl+E"),
        meaning: Words("name, author and comments", "nom, auteur et commentaires"),
        bindings: &[(Ctrl('e'), Command::EditNotes)],
    },
    Row {
        keys: Words("u, w", "u, w"),
        meaning: Words("change the rule; the size and edges", "changer la règle ; la taille et les bords"),
        bindings: &[(Char('u'), Command::ChangeRule), (Char('w'), Command::ChangeGrid)],
    },
    Row {
        keys: Words("i, e, a", "i, e, a"),
        meaning: Words(
            "identify; explain the cell; label objects",
            "identifier ; expliquer la cellule ; étiqueter",
        ),
        bindings: &[
            (Char('i'), Command::Identify),
            (Char('e'), Command::Explain),
            (Char('a'), Command::Labels),
        ],
    },
    Row {
        keys: Words("l, k, v, z", "l, k, v, z"),
        meaning: Words("grid lines; colours; graph; style", "quadrillage ; couleurs ; courbe ; style"),
        bindings: &[
            (Char('l'), Command::GridLines),
            (Char('k'), Command::NextColours),
            (Char('v'), Command::Graph),
            (Char('z'), Command::Style),
        ],
    },
    Row {
        keys: Words("h ?, Esc, q", "h ?, Échap, q"),
        meaning: Words("help; cancel; quit", "aide ; abandonner ; quitter"),
        bindings: &[
            (Char('h'), Command::Help),
            (Char('?'), Command::Help),
            (Escape, Command::Cancel),
            (Char('q'), Command::Quit),
        ],
    },
];

/// The command on a key, with Caps Lock or without.
pub fn command(key: Key) -> Option<Command> {
    let key = match key {
        Char(c) => Char(c.to_ascii_lowercase()),
        Ctrl(c) => Ctrl(c.to_ascii_lowercase()),
        other => other,
    };
    let mut bindings = TABLE.iter().flat_map(|row| row.bindings);
    bindings.find(|&&(bound, _)| bound == key).map(|&(_, command)| command)
}

/// A line for each group of keys.
pub fn help(lang: Lang) -> Vec<String> {
    let pick = |words: &Words| lang.pick(words.0, words.1);
    TABLE.iter().map(|row| format!("{:<16} {}", pick(&row.keys), pick(&row.meaning))).collect()
}

impl Command {
    /// The first key that gives this command, or that goes through its choices.
    pub fn key(self) -> Option<Key> {
        let wanted = match self {
            Command::Nudge(direction) => Command::Arrow(direction),
            Command::PasteMode(_) => Command::NextPasteMode,
            Command::AtTheEnd(_) => Command::NextAtTheEnd,
            Command::Colours(_) => Command::NextColours,
            Command::Choose(Tool::Explain) => Command::Explain,
            other => other,
        };
        TABLE
            .iter()
            .flat_map(|row| row.bindings)
            .find(|&&(_, command)| command == wanted)
            .map(|&(key, _)| key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_is_bound_twice() {
        for &(key, bound) in TABLE.iter().flat_map(|row| row.bindings) {
            assert_eq!(command(key), Some(bound));
        }
    }
}
