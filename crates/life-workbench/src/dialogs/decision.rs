//! What the user settles in a dialog. The dialog does none of it.

use life_core::{Rule, State, Text, Topology, text};
use life_formats::Document;

use super::panel::Loss;
use crate::library::Source;
use crate::notes::Notes;
use crate::picture::Subject;
use crate::playback::Trip;

pub(crate) enum Decision {
    /// This, unless it would lose a drawing.
    Ask(Risk),
    /// This, whatever it loses.
    Accept(Risk),
    /// A save, after which the dialogs have something postponed.
    SaveFirst,
    Travel(Trip),
    Reshape(Rule, Topology),
    DrawWith(State),
    Stamp(Box<Document>),
    Annotate(Notes),
    /// The system clipboard's text is to be typed in.
    Paste,
}

impl From<Document> for Decision {
    fn from(pattern: Document) -> Decision {
        Decision::Stamp(Box::new(pattern))
    }
}

/// Something that could lose work, and so may need a yes.
#[derive(Clone, Debug)]
pub(crate) enum Risk {
    Quit,
    Reset,
    NewSoup,
    NewWorld,
    /// With what that would lose.
    HideHistory(Text),
    Open(Source),
    Save(String),
    SavePicture(String, Subject),
}

impl Risk {
    pub(super) fn loss(&self) -> Loss {
        match self {
            Risk::Save(_) | Risk::SavePicture(..) => Loss::File,
            Risk::Quit => Loss::DrawingByQuitting,
            Risk::Reset | Risk::NewSoup | Risk::NewWorld | Risk::Open(_) | Risk::HideHistory(_) => {
                Loss::Drawing
            }
        }
    }

    pub(super) fn question(&self) -> Text {
        match self {
            Risk::Save(path) | Risk::SavePicture(path, _) => {
                text!("{path} exists. Replace it?", "{path} existe déjà. Le remplacer ?")
            }
            Risk::HideHistory(loss) => Text::new(|lang| {
                format!("{} {}", loss.get(lang), lang.pick("Hide it anyway?", "Le masquer quand même ?"))
            }),
            Risk::Quit => text!(
                "Your drawing is not saved. Quit anyway?",
                "Votre dessin n'est pas enregistré. Quitter quand même ?"
            ),
            Risk::Reset => text!(
                "Going back to the start discards what was changed since: cells, rule or grid. Go back anyway?",
                "Revenir au début efface ce qui a été modifié depuis : cellules, règle ou grille. Continuer quand même ?"
            ),
            Risk::NewSoup | Risk::NewWorld | Risk::Open(_) => text!(
                "Your drawing is not saved. Discard it?",
                "Votre dessin n'est pas enregistré, et sera perdu. Continuer quand même ?"
            ),
        }
    }
}
