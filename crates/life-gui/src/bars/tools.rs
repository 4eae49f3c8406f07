//! The left bar: the tools, and the commands that go with drawing.

use egui::Ui;
use life_workbench::{Command, Tool};

use crate::desk::Desk;

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk<'_>) {
    let tools = [Tool::Draw, Tool::Erase, Tool::Select, Tool::Pan, Tool::Explain].map(Command::Choose);
    let groups: [&[Command]; 3] =
        [&tools, &[Command::Undo, Command::Redo], &[Command::NewWorld, Command::NewSoup]];
    ui.spacing_mut().item_spacing.y = 3.0;
    for (index, group) in groups.into_iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in group {
            desk.icon_button(ui, command, 38.0);
        }
    }
}
