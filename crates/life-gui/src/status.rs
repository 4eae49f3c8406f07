//! The two lines under the cells.

use life_workbench::{Scene, Tone};

use crate::painter::{Painter, Target};
use crate::surface::{Area, BODY, BOLD, SMALL};
use crate::theme::{BAR, ERROR, FAINT, GAP, LINE, TEXT};

impl Painter {
    pub(crate) fn status_height(&self) -> i32 {
        (2 * LINE + GAP) * self.surface.scale
    }

    pub(crate) fn paint_status(&mut self, scene: &Scene, hovered: Option<Target>) {
        let scale = self.surface.scale;
        let bar = Area::new(0, self.canvas.bottom(), self.surface.whole.width, self.status_height());
        self.surface.fill(bar, BAR);
        let margin = 2 * GAP * scale;
        let first = Area::new(margin, bar.y + GAP / 2 * scale, bar.width - 2 * margin, LINE * scale);
        self.paint_counts(scene, first);
        self.paint_message(scene, hovered, Area { y: first.bottom(), ..first });
    }

    fn paint_counts(&mut self, scene: &Scene, line: Area) {
        let counts = &scene.status.counts;
        let facts = scene.status.facts.join("  ·  ");
        self.surface.text(counts, line, BOLD, TEXT);
        let after_counts = line.x + self.surface.text_width(counts, BOLD) + 2 * GAP * self.surface.scale;
        let x = after_counts.max(line.right() - self.surface.text_width(&facts, SMALL));
        self.surface.text(&facts, Area { x, ..line }.within(line), SMALL, FAINT);
    }

    fn paint_message(&mut self, scene: &Scene, hovered: Option<Target>, line: Area) {
        let tip = match hovered {
            Some(Target::Command(command)) => command.key().map(|key| key.name(self.lang)),
            _ => None,
        };
        let (message, colour) = match tip {
            _ if scene.tone == Tone::Error => (scene.message.clone(), ERROR),
            Some(tip) if scene.message.is_empty() => (tip, FAINT),
            _ => (scene.message.clone(), TEXT),
        };
        let font = if self.surface.text_width(&message, BODY) < line.width * 2 / 3 { BODY } else { SMALL };
        self.surface.text(&message, line, font, colour);
        let x = line.right() - self.surface.text_width(&scene.hint, SMALL);
        if x > line.x + self.surface.text_width(&message, font) {
            self.surface.text(&scene.hint, Area { x, ..line }, SMALL, FAINT);
        }
    }
}
