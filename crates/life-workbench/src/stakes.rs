//! What is at stake: the work that is in no file, and what would lose it.

use life_core::text;

use crate::board::Board;
use crate::dialogs::Risk;
use crate::edition::Edition;
use crate::host::{Files, Occupant};
use crate::problem::Problem;
use crate::storage::{Loaded, Saved, Storage};

/// The parts that hold work: the cells are the board's, and the notes are in storage.
pub(crate) struct Stakes<'a> {
    pub(crate) board: &'a Board,
    pub(crate) storage: &'a Storage,
}

impl Stakes<'_> {
    pub(crate) fn has_unsaved_work(&self) -> bool {
        self.board.editor.edits.is_unsaved() || self.storage.has_unsaved_notes()
    }

    /// Unlike [`Stakes::has_unsaved_work`], it overlooks changes of rule or grid.
    pub(crate) fn has_unsaved_drawing(&self) -> bool {
        self.board.editor.edits.is_drawing_unsaved() || self.storage.has_unsaved_notes()
    }

    pub(crate) fn edition(&self) -> Edition {
        Edition {
            version: self.board.editor.edits.version(),
            notes: self.storage.notes.clone(),
            path: self.storage.path().map(String::from),
            is_unsaved: self.has_unsaved_drawing(),
        }
    }

    /// Whether going ahead would lose work, or a file.
    pub(crate) fn needs_consent(&self, risk: &Risk, files: &dyn Files) -> Result<bool, Problem> {
        let Board { editor, playback, .. } = self.board;
        Ok(match risk {
            Risk::Save(path) | Risk::SavePicture(path, _) => files.occupant(path)? != Occupant::Nothing,
            Risk::Reset => {
                editor.edits.is_unsaved() && editor.edits.any_work_after(playback.start().generation())
            }
            // These keep the rule and the grid.
            Risk::NewSoup | Risk::NewWorld => self.has_unsaved_drawing(),
            Risk::Quit | Risk::Open(_) => self.has_unsaved_work(),
            // It is weighed only once the states have been saved.
            Risk::HideHistory(_) => false,
        })
    }

    /// What was drawn or written while a file loaded was not part of the user's yes.
    pub(crate) fn have_risen_during(&self, loaded: &Loaded) -> bool {
        let editor = &self.board.editor;
        let has_drawn = loaded.replaces != editor.edits.version() && editor.edits.is_unsaved();
        has_drawn || loaded.replaces_notes != self.storage.notes
    }

    /// Tells, after its other losses, if a save has left the work unsaved.
    pub(crate) fn add_reminder(&self, saved: &mut Saved) {
        if saved.drops_states() && self.has_unsaved_work() {
            saved.losses.push(text!(
                "Your work still counts as not saved",
                "Votre travail reste considéré comme non enregistré"
            ));
        }
    }
}
