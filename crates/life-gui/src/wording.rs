//! The icon, the label and the tooltip of every action.

use egui_phosphor::regular as icons;
use life_core::{Lang, Transform};
use life_workbench::picture::Subject;
use life_workbench::{AtTheEnd, Colours, Command, Direction, PasteMode, Tool};

use crate::action::Action;
use crate::output::PageRequest;

pub(crate) struct Wording {
    pub(crate) icon: &'static str,
    pub(crate) label: &'static str,
    /// What the label leaves unsaid. It may be empty.
    pub(crate) detail: String,
}

/// An icon, a label in English and in French, and perhaps a detail in both.
macro_rules! say {
    ($lang:ident, $icon:ident, $en:literal, $fr:literal) => {
        say!($lang, $icon, $en, $fr; String::new())
    };
    ($lang:ident, $icon:ident, $en:literal, $fr:literal, $more_en:literal, $more_fr:literal) => {
        say!($lang, $icon, $en, $fr; $lang.pick($more_en, $more_fr).into())
    };
    ($lang:ident, $icon:ident, $en:literal, $fr:literal; $detail:expr) => {
        Wording { icon: icons::$icon, label: $lang.pick($en, $fr), detail: $detail }
    };
}

#[rustfmt::skip]
impl Wording {
    pub(crate) fn of(action: Action, lang: Lang) -> Wording {
        match action {
            Action::Command(command) => Wording::of_command(command, lang),
            Action::Projector => say!(lang, PROJECTOR_SCREEN, "Projector mode", "Mode projecteur",
                "Shows only the grid, the generation and the controls that run it.",
                "N'affiche que la grille, la génération et les commandes de lecture."),
            Action::SidePanel => say!(lang, SIDEBAR_SIMPLE, "Side panel", "Panneau latéral",
                "Shows or hides the patterns, this world and the rule.",
                "Affiche ou masque les motifs, ce monde et la règle."),
            Action::RuleTab => say!(lang, SLIDERS_HORIZONTAL, "Rule, size and edges", "Règle, taille et bords"),
            Action::LargerText => say!(lang, TEXT_AA, "Larger text", "Agrandir le texte"),
            Action::SmallerText => say!(lang, TEXT_T, "Smaller text", "Réduire le texte"),
            Action::Language(Lang::Fr) => say!(lang, TRANSLATE, "Français", "Français"),
            Action::Language(_) => say!(lang, TRANSLATE, "English", "English"),
            Action::Menus => say!(lang, LIST, "Menu", "Menu"),
            Action::Ask(PageRequest::PickFile) => Wording::of_command(Command::Open, lang),
            Action::Ask(PageRequest::OpenClipboard) => say!(lang, CLIPBOARD_TEXT, "Open the clipboard", "Ouvrir depuis le presse-papiers",
                "Opens a pattern that you have copied as text.", "Ouvre un motif que vous avez copié sous forme de texte."),
            Action::Ask(PageRequest::CopyWorld) => say!(lang, COPY_SIMPLE, "Copy the world as RLE", "Copier le monde en RLE",
                "As text, for Golly or a forum.", "Sous forme de texte, pour Golly ou un forum."),
            Action::Ask(PageRequest::CopyLink) => say!(lang, LINK, "Copy a link to this world", "Copier un lien vers ce monde",
                "It holds the cells, the rule, the grid, the notes and the language.",
                "Il contient les cellules, la règle, la grille, les notes et la langue."),
        }
    }

    /// A sheet is at no side, and its button is also the way back from it.
    pub(crate) fn for_sheet(self, action: Action, is_open: bool, lang: Lang) -> Wording {
        let wording = match action {
            Action::SidePanel => say!(lang, BOOKS, "Patterns, world and rule", "Motifs, monde et règle"),
            _ => self,
        };
        if is_open { Wording { icon: icons::X, ..wording } } else { wording }
    }

    pub(crate) fn of_pausing(lang: Lang) -> Wording {
        say!(lang, PAUSE, "Pause", "Pause")
    }

    pub(crate) fn of_stopping(lang: Lang) -> Wording {
        say!(lang, STOP, "Stop", "Arrêter")
    }

    fn of_command(command: Command, lang: Lang) -> Wording {
        use Command as C;
        let sentence = |text: life_core::Text| format!("{}.", text.get(lang));
        match command {
            C::RunOrPause => say!(lang, PLAY, "Run", "Lancer",
                "Lets the generations follow one another.", "Fait défiler les générations."),
            C::Step => say!(lang, SKIP_FORWARD, "Next generation", "Génération suivante",
                "At high speeds, a step is several generations.",
                "À grande vitesse, une étape compte plusieurs générations."),
            C::StepBack => say!(lang, SKIP_BACK, "Previous generation", "Génération précédente"),
            C::Faster => say!(lang, FAST_FORWARD, "Faster", "Accélérer"),
            C::Slower => say!(lang, HOURGLASS, "Slower", "Ralentir"),
            C::Speed(_) => say!(lang, GAUGE, "Speed", "Vitesse",
                "The + and - keys change it too, and go further.",
                "Les touches + et - la règlent aussi, même au-delà du curseur."),
            C::GoTo => say!(lang, MAP_PIN, "Go to generation…", "Aller à la génération…"),
            C::Reset => say!(lang, ARROW_COUNTER_CLOCKWISE, "Back to the start", "Revenir au début"),
            C::MakeStart => say!(lang, FLAG, "Make this generation the start", "Prendre cette génération comme départ",
                "It becomes generation 0.", "Elle devient la génération 0."),
            C::NewSoup => say!(lang, DICE_FIVE, "New soup", "Nouvelle soupe",
                "Starts again with random cells.", "Recommence avec des cellules tirées au hasard."),
            C::NewWorld => say!(lang, FILE, "Empty world", "Monde vide",
                "Starts again with no live cell.", "Recommence sans aucune cellule vivante."),
            C::AtTheEnd(choice @ AtTheEnd::CarryOn) => say!(lang, INFINITY, "Keep running", "Continuer";
                sentence(choice.description())),
            C::AtTheEnd(choice @ AtTheEnd::Pause) => say!(lang, PAUSE, "Pause there", "Mettre en pause";
                sentence(choice.description())),
            C::AtTheEnd(choice @ AtTheEnd::NewSoup) => say!(lang, DICE_FIVE, "Start a new soup", "Lancer une nouvelle soupe";
                sentence(choice.description())),
            C::NextAtTheEnd => say!(lang, FLAG_CHECKERED, "When it dies or settles", "Quand le monde s'éteint ou se stabilise"),

            C::Nudge(Direction::Left) => say!(lang, ARROW_LEFT, "One cell left", "Une cellule à gauche"),
            C::Nudge(Direction::Right) => say!(lang, ARROW_RIGHT, "One cell right", "Une cellule à droite"),
            C::Nudge(Direction::Up) => say!(lang, ARROW_UP, "One cell up", "Une cellule vers le haut"),
            C::Nudge(Direction::Down) => say!(lang, ARROW_DOWN, "One cell down", "Une cellule vers le bas"),
            C::Arrow(_) | C::Pan(_) | C::Choose(Tool::Pan) => say!(lang, HAND, "Move the view", "Déplacer la vue",
                "The right button does this with any tool.", "Avec tout outil, faites glisser avec le bouton droit."),
            C::MoveCursor(_) | C::ArrowsMoveCursor | C::ClickAtCursor =>
                say!(lang, CURSOR, "Keyboard cursor", "Curseur du clavier"),
            C::ZoomIn => say!(lang, MAGNIFYING_GLASS_PLUS, "Zoom in", "Zoom avant",
                "The wheel zooms too.", "La molette zoome aussi."),
            C::ZoomOut => say!(lang, MAGNIFYING_GLASS_MINUS, "Zoom out", "Zoom arrière",
                "The wheel zooms too.", "La molette zoome aussi."),
            C::Fit => say!(lang, CORNERS_OUT, "Show everything", "Tout afficher"),
            C::KeepFitting => say!(lang, FRAME_CORNERS, "Follow the pattern", "Suivre le motif",
                "Keeps every cell in view.", "Garde toutes les cellules dans la vue."),

            C::Choose(Tool::Draw) => say!(lang, PENCIL_SIMPLE, "Draw", "Dessiner",
                "A click brings a cell to life, or kills it.", "Un clic fait naître une cellule, ou l'efface."),
            C::State(_) | C::ChooseState => say!(lang, SWATCHES, "State to draw…", "État à dessiner…",
                "Lists the rule's states. The 7 and 8 keys go through them.",
                "Affiche les états de la règle. Les touches 7 et 8 les parcourent."),
            C::PreviousState => say!(lang, CARET_LEFT, "Previous state", "État précédent"),
            C::NextState => say!(lang, CARET_RIGHT, "Next state", "État suivant"),
            C::Choose(Tool::Erase) => say!(lang, ERASER, "Erase", "Gommer"),
            C::Choose(Tool::Select) => say!(lang, SELECTION, "Select", "Sélectionner",
                "Drag a rectangle, then drag it to move its cells.",
                "Tracez un rectangle, puis faites-le glisser pour déplacer ses cellules."),
            C::Choose(Tool::Explain) | C::Explain => say!(lang, CHAT_CIRCLE_DOTS, "Explain a cell", "Expliquer une cellule",
                "Says why it is born, survives or dies.", "Dit pourquoi elle naît, survit ou meurt."),
            C::Transform(Transform::FlipX) => say!(lang, FLIP_HORIZONTAL, "Flip left to right", "Retourner horizontalement"),
            C::Transform(Transform::Clockwise) => say!(lang, ARROWS_CLOCKWISE, "Turn clockwise", "Pivoter à droite"),
            C::Transform(Transform::Anticlockwise) => say!(lang, ARROWS_COUNTER_CLOCKWISE, "Turn anticlockwise", "Pivoter à gauche"),
            C::Transform(_) => say!(lang, FLIP_VERTICAL, "Flip top to bottom", "Retourner verticalement"),
            C::Advance => say!(lang, CLOCK_CLOCKWISE, "Advance the pattern", "Faire avancer le motif",
                "By one generation, while the rest of the world waits.",
                "D'une génération, sans que le reste du monde bouge."),
            C::Rewind => say!(lang, CLOCK_COUNTER_CLOCKWISE, "Rewind the pattern", "Faire reculer le motif",
                "By one generation, if it repeats or if you have advanced it.",
                "D'une génération, s'il est périodique ou si vous l'avez avancé."),
            C::Shrink => say!(lang, ARROWS_IN, "Shrink the selection", "Ajuster la sélection",
                "To the smallest rectangle that holds its live cells.",
                "Au plus petit rectangle qui contient ses cellules vivantes."),
            C::Undo => say!(lang, ARROW_U_UP_LEFT, "Undo", "Annuler"),
            C::Redo => say!(lang, ARROW_U_UP_RIGHT, "Redo", "Rétablir"),
            C::Cut => say!(lang, SCISSORS, "Cut", "Couper"),
            C::Copy => say!(lang, COPY, "Copy", "Copier"),
            C::Paste => say!(lang, CLIPBOARD, "Paste", "Coller"),
            C::PasteMode(mode @ PasteMode::Or) => say!(lang, UNITE_SQUARE, "Add (or)", "Ajouter (OU logique)";
                sentence(mode.description())),
            C::PasteMode(mode @ PasteMode::Copy) => say!(lang, SUBTRACT_SQUARE, "Replace (copy)", "Remplacer";
                sentence(mode.description())),
            C::PasteMode(mode @ PasteMode::Xor) => say!(lang, EXCLUDE_SQUARE, "Switch (xor)", "Inverser (OU exclusif)";
                sentence(mode.description())),
            C::NextPasteMode => say!(lang, STACK, "Paste mode", "Mode de collage"),
            C::LookAhead => say!(lang, BINOCULARS, "Look ahead while placing", "Aperçu de l'évolution",
                "Shows in violet where the cells will pass, and with dots where they will be.",
                "Montre en violet par où passeront les cellules, et par des points où elles seront."),
            C::LookFurther | C::LookNearer | C::Reach(_) => say!(lang, BINOCULARS, "How far to look", "Portée de l'aperçu",
                "The ( and ) keys change it too.", "Les touches « ( » et « ) » la règlent aussi."),
            C::SelectAll => say!(lang, SELECTION_ALL, "Select all", "Tout sélectionner"),
            C::Clear => say!(lang, TRASH, "Clear the selection", "Effacer la sélection"),
            C::Fill => say!(lang, PAINT_BUCKET, "Fill the selection", "Remplir la sélection",
                "With live cells, or with the state that you have chosen.",
                "De cellules vivantes, ou de l'état que vous avez choisi."),
            C::FillAtRandom => say!(lang, SHUFFLE, "Fill at random", "Remplir au hasard"),

            C::Library => say!(lang, BOOKS, "Find a pattern", "Chercher un motif",
                "Enter opens the highlighted one, and Tab places it.",
                "Entrée ouvre le motif en surbrillance, et Tab le place."),
            C::Open => say!(lang, FOLDER_OPEN, "Open…", "Ouvrir…"),
            C::Save => say!(lang, FLOPPY_DISK, "Save…", "Enregistrer…"),
            C::SavePicture(Subject::View) => say!(lang, IMAGE, "Picture of the view…", "Exporter la vue en image…",
                "Saves a PNG, or an animated GIF.", "Enregistre un PNG, ou un GIF animé."),
            C::SavePicture(Subject::Selection) => say!(lang, CROP, "Picture of the selection…", "Exporter la sélection en image…",
                "Saves a PNG, or an animated GIF.", "Enregistre un PNG, ou un GIF animé."),
            C::EditNotes => say!(lang, NOTE_PENCIL, "Name, author and comments", "Nom, auteur et commentaires"),
            C::ChangeRule => say!(lang, SCROLL, "Type a rule…", "Saisir une règle…"),
            C::ChangeGrid => say!(lang, RULER, "Type a size…", "Saisir une taille…"),
            C::History => say!(lang, FOOTPRINTS, "Show the history", "Afficher l'historique",
                "Cells leave a mark where they have lived. Only for rules of two states.",
                "Les cellules laissent une trace là où elles ont vécu. Réservé aux règles à deux états."),

            C::Identify => say!(lang, DETECTIVE, "Identify", "Identifier",
                "Searches at length for what the selection is, or else the world.",
                "Cherche longuement ce qu'est la sélection, ou sinon le monde."),
            C::Labels => say!(lang, TAG, "Name the objects", "Nommer les objets"),
            C::GridLines => say!(lang, GRID_NINE, "Grid lines", "Quadrillage"),
            C::Colours(Colours::Plain) => say!(lang, CIRCLE_HALF, "Plain", "Simples"),
            C::Colours(colours @ Colours::Age) => say!(lang, HOURGLASS, "By age", "Selon l'âge";
                sentence(colours.description())),
            C::Colours(colours @ Colours::Changes) => say!(lang, SPARKLE, "Births and deaths to come", "Naissances et morts à venir";
                sentence(colours.description())),
            C::NextColours => say!(lang, PALETTE, "Colours", "Couleurs"),
            C::Graph => say!(lang, CHART_LINE, "Population graph", "Courbe de population"),
            C::Style => say!(lang, SUN, "Light or dark theme", "Thème clair ou sombre"),
            C::Help => say!(lang, QUESTION, "Rules and keys", "Règles et touches"),
            C::Cancel => say!(lang, X, "Deselect", "Désélectionner"),
            C::Quit => say!(lang, SIGN_OUT, "Quit", "Quitter"),
        }
    }
}

/// An error is written to follow "error:", and here it stands alone. A file's name is left as it is.
pub(crate) fn capitalised(sentence: &str) -> String {
    let first_word = sentence.split(' ').next().unwrap_or_default();
    let is_plain_word = first_word.chars().all(|c| c.is_alphabetic() || c == '\'');
    let mut letters = sentence.chars();
    match letters.next().filter(|_| is_plain_word) {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => sentence.into(),
    }
}
