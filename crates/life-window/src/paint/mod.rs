//! Turns the workbench into pixels, and says what is under the mouse.

mod cells;
mod panel;
mod surface;
mod toolbar;

use life_core::Lang;
use life_player::workbench::{Command, Key, Pixel, Scene, Workbench};

use self::cells::Theme;
use self::surface::{Area, BODY, BOLD, SMALL, Surface};

const BAR: u32 = 0x1b1e26;
const BUTTON: u32 = 0x303542;
const HOVER: u32 = 0x454c5e;
const ACCENT: u32 = 0x2f6fd0;
const TEXT: u32 = 0xeceff4;
const FAINT: u32 = 0xa3abbd;
const ERROR: u32 = 0xff8a80;

/// Sizes before scaling.
const LINE: i32 = 21;
const GAP: i32 = 6;

/// Something that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Command(Command),
    Key(Key),
    Line(usize),
}

pub(crate) struct Screen {
    surface: Surface,
    lang: Lang,
    theme: Theme,
    canvas: Area,
    /// As last painted; later ones are on top.
    targets: Vec<(Area, Target)>,
    mouse: Option<Pixel>,
}

impl Screen {
    /// A screen with room for a canvas of this size, between the toolbar and the status lines.
    pub(crate) fn around(canvas: [u16; 2], scale: usize, lang: Lang) -> Screen {
        let surface = Surface::new(0, 0, scale as i32);
        let mut screen = Screen {
            surface,
            lang,
            theme: Theme::Dark,
            canvas: Area::default(),
            targets: Vec::new(),
            mouse: None,
        };
        let width = usize::from(canvas[0]) * scale;
        screen.resize((
            width,
            usize::from(canvas[1]) + (screen.toolbar_height(width as i32) + screen.status_height()) as usize,
        ));
        screen
    }

    fn status_height(&self) -> i32 {
        (2 * LINE + GAP) * self.surface.scale
    }

    /// Returns whether the size changed.
    pub(crate) fn resize(&mut self, (width, height): (usize, usize)) -> bool {
        let (width, height) = (width.clamp(1, 1 << 14), height.clamp(1, 1 << 14));
        let changed = (width, height) != self.size();
        if changed {
            self.surface = Surface::new(width, height, self.surface.scale);
            let top = self.toolbar_height(width as i32);
            self.canvas =
                Area::new(0, top, width as i32, (height as i32 - top - self.status_height()).max(0));
        }
        changed
    }

    pub(crate) fn size(&self) -> (usize, usize) {
        (self.surface.whole.width as usize, self.surface.whole.height as usize)
    }

    pub(crate) fn canvas_size(&self) -> [u16; 2] {
        [self.canvas.width as u16, self.canvas.height as u16]
    }

    pub(crate) fn pixels(&self) -> &[u32] {
        &self.surface.pixels
    }

    pub(crate) fn switch_theme(&mut self) {
        self.theme = if self.theme == Theme::Dark { Theme::Light } else { Theme::Dark };
    }

    /// Notes where the mouse is, and returns whether that changes the picture.
    pub(crate) fn hover(&mut self, position: Option<Pixel>) -> bool {
        let before = self.hovered();
        self.mouse = position;
        before != self.hovered()
    }

    pub(crate) fn hovered(&self) -> Option<Target> {
        self.targets
            .iter()
            .rfind(|(area, _)| self.mouse.is_some_and(|mouse| area.contains(mouse)))
            .map(|pair| pair.1)
    }

    pub(crate) fn is_over_canvas(&self) -> bool {
        self.mouse.is_some_and(|mouse| self.canvas.contains(mouse))
    }

    /// A position on the canvas. With `anywhere`, it may be past the canvas's edges.
    pub(crate) fn canvas_pixel(&self, position: Pixel, anywhere: bool) -> Option<Pixel> {
        (anywhere || self.canvas.contains(position))
            .then_some((position.0 - self.canvas.x, position.1 - self.canvas.y))
    }

    /// Paints a frame, and returns its generation and population in words.
    pub(crate) fn paint(&mut self, bench: &mut Workbench) -> String {
        let (scene, hovered) = (bench.scene(), self.hovered());
        self.targets.clear();
        self.surface.clip = self.canvas;
        self.paint_canvas(&scene);
        self.surface.clip = self.surface.whole;
        self.paint_toolbar(bench);
        self.paint_status(&scene, hovered);
        if let Some(panel) = bench.panel(self.panel_columns()) {
            self.paint_panel(&panel);
        }
        scene.status.into_iter().next().unwrap_or_default()
    }

    fn button(&mut self, area: Area, target: Target, is_on: bool) {
        let is_hovered = self.mouse.is_some_and(|mouse| area.contains(mouse));
        self.surface.plate(
            area,
            if is_on {
                ACCENT
            } else if is_hovered {
                HOVER
            } else {
                BUTTON
            },
        );
        self.targets.push((area, target));
    }

    fn paint_status(&mut self, scene: &Scene, hovered: Option<Target>) {
        let (whole, scale) = (self.surface.whole, self.surface.scale);
        let bar = Area::new(0, self.canvas.bottom(), whole.width, self.status_height());
        self.surface.fill(bar, BAR);
        let first =
            Area::new(2 * GAP * scale, bar.y + GAP / 2 * scale, bar.width - 4 * GAP * scale, LINE * scale);
        let second = Area { y: first.bottom(), ..first };
        let (counts, facts) = scene
            .status
            .split_first()
            .map_or(("", String::new()), |(counts, facts)| (counts, facts.join("  ·  ")));
        self.surface.text(counts, first, BOLD, TEXT);
        let x = (first.right() - self.surface.text_width(&facts, SMALL))
            .max(first.x + self.surface.text_width(counts, BOLD) + 2 * GAP * scale);
        self.surface.text(&facts, Area { x, ..first }.within(first), SMALL, FAINT);

        let tip = if let Some(Target::Command(command)) = hovered { command.hint(self.lang) } else { None };
        let (message, colour) = match tip {
            _ if scene.is_error => (scene.message.clone(), ERROR),
            Some(tip) if scene.message.is_empty() => (tip, FAINT),
            _ => (scene.message.clone(), TEXT),
        };
        let font = if self.surface.text_width(&message, BODY) < second.width * 2 / 3 { BODY } else { SMALL };
        self.surface.text(&message, second, font, colour);
        let x = second.right() - self.surface.text_width(&scene.hint, SMALL);
        if x > second.x + self.surface.text_width(&message, font) {
            self.surface.text(&scene.hint, Area { x, ..second }, SMALL, FAINT);
        }
    }
}
