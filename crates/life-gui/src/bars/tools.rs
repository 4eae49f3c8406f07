//! The left bar: the tools, and the commands that go with drawing.

use egui::Ui;
use life_workbench::{Command, Tool};

use crate::desk::Desk;

pub(crate) const TOOLS: [Command; 5] = [
    Command::Choose(Tool::Draw),
    Command::Choose(Tool::Erase),
    Command::Choose(Tool::Select),
    Command::Choose(Tool::Pan),
    Command::Choose(Tool::Explain),
];
pub(crate) const FRESH_STARTS: [Command; 2] = [Command::NewWorld, Command::NewSoup];

pub(crate) fn show(ui: &mut Ui, desk: &mut Desk<'_>) {
    let groups: [&[Command]; 3] = [&TOOLS, &[Command::Undo, Command::Redo], &FRESH_STARTS];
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
