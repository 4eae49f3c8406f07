//! Colours, fonts and spacing, for the widgets and the cells alike.

use egui::epaint::AlphaFromCoverage;
use egui::style::{HandleShape, ScrollAnimation, ScrollStyle, WidgetVisuals};
use egui::{
    Color32, FontDefinitions, FontFamily, FontId, Margin, RichText, Shadow, Stroke, Style, TextStyle,
    Visuals, vec2,
};
use life_workbench::Ink;

use crate::display::Form;

/// In points. The side of a target that a finger does not miss.
pub(crate) const FINGER: f32 = 44.0;

const ICONS: &str = "icons";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Theme {
    Dark,
    /// It suits a projector in a bright room.
    Light,
}

pub(crate) struct Palette {
    /// Bars and panels.
    pub(crate) ground: Color32,
    /// Menus, dialogs and cards.
    pub(crate) raised: Color32,
    /// Fields and tracks.
    pub(crate) sunken: Color32,
    pub(crate) button: Color32,
    pub(crate) hovered: Color32,
    pub(crate) border: Color32,
    pub(crate) text: Color32,
    pub(crate) faint: Color32,
    /// The one button that stands out.
    pub(crate) accent: Color32,
    /// Behind and on what is chosen.
    pub(crate) chosen: Color32,
    pub(crate) on_chosen: Color32,
    /// The pointer, and the cell that is explained.
    pub(crate) marker: Color32,
    pub(crate) error: Color32,
    pub(crate) line: u32,
    pub(crate) tenth_line: u32,
}

pub(crate) const fn colour(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

const DARK: Palette = Palette {
    ground: colour(0x151821),
    raised: colour(0x1e2230),
    sunken: colour(0x0c0e14),
    button: colour(0x292e40),
    hovered: colour(0x363d55),
    border: colour(0x30364a),
    text: colour(0xeef1f8),
    faint: colour(0xa2abc2),
    accent: colour(0x2f66f0),
    chosen: colour(0x243a70),
    on_chosen: colour(0xbcd3ff),
    marker: colour(0xffc53d),
    error: colour(0xff8f87),
    line: 0x2b303e,
    tenth_line: 0x474f66,
};

const LIGHT: Palette = Palette {
    ground: colour(0xf1f3f8),
    raised: colour(0xfdfdfe),
    sunken: colour(0xffffff),
    button: colour(0xe0e4ee),
    hovered: colour(0xd0d6e5),
    border: colour(0xc9cfde),
    text: colour(0x12151e),
    faint: colour(0x4e576d),
    accent: colour(0x2558dd),
    chosen: colour(0xcfdeff),
    on_chosen: colour(0x123c9e),
    marker: colour(0xc76b00),
    error: colour(0xb3261e),
    line: 0xc6cbd8,
    tenth_line: 0x959db2,
};

impl Theme {
    pub(crate) fn other(self) -> Theme {
        match self {
            Theme::Dark => Theme::Light,
            Theme::Light => Theme::Dark,
        }
    }

    pub(crate) fn palette(self) -> &'static Palette {
        match self {
            Theme::Dark => &DARK,
            Theme::Light => &LIGHT,
        }
    }

    /// As `0xRRGGBB`.
    pub(crate) fn ink(self, ink: Ink) -> u32 {
        match (self, ink) {
            (Theme::Dark, _) => ink.colour(),
            (_, Ink::Dead) => 0xffffff,
            (_, Ink::Outside) => 0xdde1ea,
            (_, Ink::Birth) => 0x2b8cff,
            (_, Ink::Alive | Ink::Living) => 0x12151e,
            (_, Ink::Death) => 0xf07400,
            (_, Ink::Preview) => 0x12a150,
            (_, Ink::Trail | Ink::Marked) => 0xe6dfff,
            (_, Ink::Future) => 0x6a3df0,
            (_, Ink::Newborn) => 0xf2c200,
            (_, Ink::Young) => 0xe0620d,
            (_, Ink::Mature) => 0xb02a85,
            (_, Ink::Old) => 0x141c78,
        }
    }

    pub(crate) fn style(self, form: Form) -> Style {
        let mut style = Style { visuals: self.visuals(), animation_time: 0.0, ..Style::default() };
        style.scroll_animation = ScrollAnimation::none();
        let sizes = [
            (TextStyle::Small, 12.5),
            (TextStyle::Body, 14.5),
            (TextStyle::Button, 14.5),
            (TextStyle::Heading, 19.0),
        ];
        style.text_styles.extend(sizes.map(|(name, size)| (name, FontId::proportional(size))));
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.35;
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(6.0, 6.0);
        spacing.button_padding = vec2(9.0, 4.0);
        spacing.interact_size = vec2(28.0, 26.0);
        spacing.menu_margin = Margin::same(7);
        spacing.slider_rail_height = 5.0;
        spacing.tooltip_width = 300.0;
        spacing.icon_width = 17.0;
        spacing.icon_width_inner = 10.0;
        spacing.icon_spacing = 7.0;
        spacing.scroll = ScrollStyle { bar_width: 8.0, ..ScrollStyle::solid() };
        spacing.scroll.fade.strength = 0.0;
        if form == Form::Compact {
            spacing.interact_size = vec2(FINGER, FINGER);
            spacing.button_padding.x = 12.0;
        }
        style
    }

    fn visuals(self) -> Visuals {
        let palette = self.palette();
        let mut visuals = if self == Theme::Dark { Visuals::dark() } else { Visuals::light() };
        let widget = |fill: Color32, border: Stroke| WidgetVisuals {
            bg_fill: fill,
            weak_bg_fill: fill,
            bg_stroke: border,
            corner_radius: 7.into(),
            fg_stroke: Stroke::new(1.5, palette.text),
            expansion: 0.0,
        };
        let border = Stroke::new(1.0, palette.border);
        visuals.widgets.noninteractive = widget(palette.ground, border);
        visuals.widgets.inactive = widget(palette.button, Stroke::NONE);
        visuals.widgets.inactive.bg_fill = palette.hovered;
        visuals.widgets.hovered = widget(palette.hovered, Stroke::NONE);
        visuals.widgets.active = widget(palette.chosen, Stroke::NONE);
        visuals.widgets.open = widget(palette.button, Stroke::NONE);
        visuals.selection.bg_fill = palette.chosen;
        visuals.selection.stroke = Stroke::new(1.0, palette.on_chosen);
        visuals.weak_text_color = Some(palette.faint);
        visuals.error_fg_color = palette.error;
        visuals.panel_fill = palette.ground;
        visuals.extreme_bg_color = palette.sunken;
        visuals.window_fill = palette.raised;
        visuals.window_stroke = border;
        visuals.window_corner_radius = 12.into();
        visuals.menu_corner_radius = 9.into();
        visuals.popup_shadow =
            Shadow { offset: [0, 3], blur: 10, spread: 0, color: Color32::from_black_alpha(60) };
        visuals.window_shadow = visuals.popup_shadow;
        visuals.slider_trailing_fill = true;
        visuals.handle_shape = HandleShape::Circle;
        visuals.disabled_alpha = 0.35;
        visuals.indent_has_left_vline = false;
        // A blinking cursor would keep a paused window drawing.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke = Stroke::new(1.5, palette.text);
        // The font is a light one, and too thin for a classroom as it comes.
        visuals.text_options.alpha_from_coverage = AlphaFromCoverage::Gamma(0.62);
        visuals
    }
}

/// egui's own, and the icons as a family apart, since some of their codes are also the text font's.
pub(crate) fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    fonts.font_data.insert(ICONS.into(), egui_phosphor::Variant::Regular.font_data().into());
    let mut family = vec![ICONS.to_owned()];
    family.extend(fonts.families[&FontFamily::Proportional].iter().cloned());
    fonts.families.insert(FontFamily::Name(ICONS.into()), family);
    fonts
}

pub(crate) fn icon_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(ICONS.into()))
}

pub(crate) fn icon(glyph: &str, size: f32) -> RichText {
    RichText::new(glyph).font(icon_font(size))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Linear red, green and blue as they are seen with every cone, and without each of the three
    /// (Machado, Oliveira and Fernandes, 2009).
    const EYES: [[[f32; 3]; 3]; 4] = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];

    fn seen(rgb: u32, eye: [[f32; 3]; 3]) -> [f32; 3] {
        let light = egui::Rgba::from(colour(rgb));
        eye.map(|cone| (0..3).map(|i| cone[i] * light[i]).sum::<f32>().clamp(0.0, 1.0).powf(1.0 / 2.2))
    }

    #[test]
    fn inks_that_are_seen_together_differ_to_colour_blind_eyes() {
        use Ink::*;
        let groups: [&[Ink]; 3] = [
            &[Dead, Alive, Birth, Death],
            &[Dead, Newborn, Young, Mature, Old],
            &[Dead, Alive, Preview, Future],
        ];
        for (theme, eye) in
            [Theme::Dark, Theme::Light].into_iter().flat_map(|theme| EYES.map(|eye| (theme, eye)))
        {
            for group in groups {
                for (a, b) in (0..group.len()).flat_map(|a| (0..a).map(move |b| (group[a], group[b]))) {
                    let [first, second] = [a, b].map(|ink| seen(theme.ink(ink), eye));
                    let distance = (0..3).map(|i| (first[i] - second[i]).powi(2)).sum::<f32>().sqrt();
                    assert!(distance > 0.25, "{theme:?}: {a:?} and {b:?} are {distance} apart to {eye:?}");
                }
            }
        }
    }
}
