//! The buttons, which flow onto as many rows as the width needs.

use life_core::Transform;
use life_workbench::{Command, Workbench};

use crate::painter::{Painter, Target};
use crate::surface::{Area, SMALL};
use crate::theme::{BAR, GAP, TEXT};

const BUTTON_HEIGHT: i32 = 24;
const ICON_WIDTH: i32 = 9;

type Icon = [u16; 9];
const PLAY: Icon = [0x080, 0x0c0, 0x0f0, 0x0fc, 0x0ff, 0x0fc, 0x0f0, 0x0c0, 0x080];
const PAUSE: Icon = [0x0ee; 9];
const STEP: Icon = [0x103, 0x183, 0x1c3, 0x1e3, 0x1f3, 0x1e3, 0x1c3, 0x183, 0x103];
const BACK: Icon = [0x181, 0x183, 0x187, 0x18f, 0x19f, 0x18f, 0x187, 0x183, 0x181];

/// Groups of commands, each with its English and French label.
#[rustfmt::skip]
const GROUPS: &[&[(Command, &str, &str)]] = &[
    &[(Command::RunOrPause, "Run  ", "Lancer"), (Command::StepBack, "Back", "Reculer"), (Command::Step, "Step", "Pas"),
      (Command::Reset, "Reset", "Début"), (Command::GoTo, "Go to", "Aller à")],
    &[(Command::Slower, "Slower", "Lent"), (Command::Faster, "Faster", "Vite")],
    &[(Command::ZoomOut, "Zoom -", "Zoom -"), (Command::ZoomIn, "Zoom +", "Zoom +"), (Command::Fit, "Fit", "Cadrer"), (Command::KeepFitting, "Track", "Suivre")],
    &[(Command::Help, "Help", "Aide")],
    &[(Command::Choose(life_workbench::Tool::Draw), "Draw", "Dessin"), (Command::Choose(life_workbench::Tool::Select), "Select", "Sélection")],
    &[(Command::Undo, "Undo", "Annuler"), (Command::Redo, "Redo", "Refaire")],
    &[(Command::Cut, "Cut", "Couper"), (Command::Copy, "Copy", "Copier"), (Command::Paste, "Paste", "Coller"),
      (Command::Transform(Transform::Clockwise), "Turn", "Tourner"), (Command::Transform(Transform::FlipX), "Flip", "Miroir"),
      (Command::Clear, "Clear", "Vider"), (Command::FillAtRandom, "Fill", "Hasard")],
    &[(Command::ChangeRule, "Rule", "Règle"), (Command::ChangeGrid, "Size", "Taille")],
    &[(Command::Library, "Library", "Motifs"), (Command::NewSoup, "Soup", "Soupe"), (Command::NewWorld, "New", "Nouveau"),
      (Command::Open, "Open", "Ouvrir"), (Command::Save, "Save", "Enregistrer")],
    &[(Command::Identify, "Identify", "Identifier"), (Command::Explain, "Explain", "Expliquer"), (Command::Labels, "Labels", "Noms")],
    &[(Command::NextColours, "Colours", "Couleurs"), (Command::GridLines, "Grid", "Grille"), (Command::Graph, "Graph", "Courbe"), (Command::Style, "Theme", "Thème")],
];

fn icon(command: Command) -> Option<&'static Icon> {
    match command {
        Command::RunOrPause => Some(&PLAY),
        Command::Step => Some(&STEP),
        Command::StepBack => Some(&BACK),
        _ => None,
    }
}

impl Painter {
    fn toolbar(&self, width: i32) -> Vec<(Area, Command, &'static str)> {
        let scale = self.surface.scale;
        let gap = GAP * scale;
        let height = BUTTON_HEIGHT * scale;
        let mut x = gap;
        let mut y = gap;
        let mut buttons = Vec::new();
        for group in GROUPS {
            let sized = group.iter().map(|&(command, english, french)| {
                let label = self.lang.pick(english, french);
                let icon = icon(command).map_or(0, |_| (ICON_WIDTH + 4) * scale);
                (self.surface.text_width(label, SMALL) + icon + 2 * gap, command, label)
            });
            // A group stays on one row if any row can hold it.
            let mut needed: i32 = sized.clone().map(|button| button.0 + 2 * scale).sum();
            for (button_width, command, label) in sized {
                if x > gap && x + needed.max(button_width) > width {
                    x = gap;
                    y = y + height + 4 * scale;
                }
                buttons.push((Area::new(x, y, button_width, height), command, label));
                x = x + button_width + 2 * scale;
                needed = 0;
            }
            x += gap;
        }
        buttons
    }

    pub(crate) fn toolbar_height(&self, width: i32) -> i32 {
        self.toolbar(width).last().map_or(0, |button| button.0.bottom()) + GAP * self.surface.scale
    }

    pub(crate) fn paint_toolbar(&mut self, bench: &Workbench) {
        let width = self.surface.whole.width;
        let scale = self.surface.scale;
        self.surface.fill(Area::new(0, 0, width, self.canvas.y), BAR);
        for (area, command, label) in self.toolbar(width) {
            let is_on = bench.is_on(command);
            self.button(area, Target::Command(command), is_on);
            let (icon, label) = if command == Command::RunOrPause && is_on {
                (Some(&PAUSE), "Pause")
            } else {
                (icon(command), label)
            };
            let mut x = area.x + GAP * scale;
            if let Some(icon) = icon {
                self.surface.icon(icon, ICON_WIDTH, (x, area.y + 7 * scale), TEXT);
                x += (ICON_WIDTH + 4) * scale;
            }
            self.surface.text(label, Area { x, ..area }, SMALL, TEXT);
        }
    }
}
