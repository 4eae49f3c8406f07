//! The state of each command's button: whether it can act, and whether its mode is on.

use crate::board::Board;
use crate::command::Command;
use crate::foresight::Foresight;
use crate::inspector::Inspector;
use crate::outlook::Outlook;
use crate::picture::Subject;
use crate::states;
use crate::storage::Storage;
use crate::view::Look;

/// The parts that have a say.
pub(crate) struct Controls<'a> {
    pub(crate) board: &'a Board,
    pub(crate) look: &'a Look,
    pub(crate) inspector: &'a Inspector,
    pub(crate) foresight: &'a Foresight,
    pub(crate) outlook: &'a Outlook,
    pub(crate) storage: &'a Storage,
}

impl Controls<'_> {
    pub(crate) fn can(&self, command: Command) -> bool {
        let Board { playback, editor, view, .. } = self.board;
        let has_moved_on = playback.life().generation() > playback.start().generation();
        match command {
            Command::StepBack => has_moved_on,
            Command::Reset => has_moved_on || playback.is_running(),
            Command::MakeStart => *playback.life().generation() != 0u32.into(),
            Command::Slower => playback.speed().notch() > 0,
            Command::ZoomIn => view.viewport().can_zoom_in(),
            Command::Undo => editor.edits.can_undo(),
            Command::Redo => editor.edits.can_redo(),
            Command::Transform(_) | Command::Nudge(_) | Command::Advance | Command::Rewind => {
                self.board.has_piece()
            }
            Command::Cut
            | Command::Copy
            | Command::Clear
            | Command::Fill
            | Command::FillAtRandom
            | Command::Shrink
            | Command::SavePicture(Subject::Selection) => editor.selector.area().is_some(),
            Command::State(_) | Command::ChooseState | Command::PreviousState | Command::NextState => {
                states::has_many(playback.life().full_rule())
            }
            Command::History => states::with_history_switched(playback.life().full_rule()).is_ok(),
            Command::Cancel => {
                let is_working =
                    playback.is_busy() || self.inspector.is_identifying() || self.storage.is_busy();
                is_working || self.board.has_piece() || editor.hand.has_gesture()
            }
            _ => true,
        }
    }

    pub(crate) fn is_on(&self, command: Command) -> bool {
        let Board { playback, editor, view, .. } = self.board;
        match command {
            Command::RunOrPause => playback.is_running(),
            Command::AtTheEnd(choice) => self.outlook.at_the_end == choice,
            Command::Choose(tool) => editor.hand.tool() == tool,
            Command::State(state) => editor.hand.state(playback.life()) == state,
            Command::History => states::shows_history(playback.life().full_rule()),
            Command::PasteMode(mode) => editor.paste_mode() == mode,
            Command::LookAhead => self.foresight.is_on,
            Command::KeepFitting => view.keeps_fitting(),
            Command::Labels => self.inspector.shows_labels(),
            Command::GridLines => self.look.grid_lines,
            Command::Colours(colours) => self.look.colours() == colours,
            Command::Graph => self.look.graph,
            _ => false,
        }
    }
}
