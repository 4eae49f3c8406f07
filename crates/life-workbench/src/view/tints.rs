//! A rule's colours, made to show on a ground that the rule did not choose.

use life_core::State;

/// The least contrast with the ground, as a ratio of luminances. Thin marks are lost sooner on white.
const CONTRAST_ON_DARK: f32 = 1.3;
const CONTRAST_ON_LIGHT: f32 = 1.9;
/// The luminance that is as far from black as from white.
const MIDDLE_GREY: f32 = 0.18;

type Rgb = [u8; 3];

/// A colour for each state, as `0xRRGGBB`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tints([u32; 256]);

impl Tints {
    /// `colours` are the rule's, and the first is the ground that they were chosen for. On the
    /// opposite kind of ground each keeps its hue, and what was faint stays faint.
    pub fn new(colours: &[Rgb], ground: u32) -> Tints {
        let [_, ground @ ..] = ground.to_be_bytes();
        let is_opposite = colours.first().is_some_and(|&own| is_dark(own) != is_dark(ground));
        let mut tints = [ground; 256];
        for (tint, &colour) in tints.iter_mut().zip(colours).skip(1) {
            *tint = standing_out(if is_opposite { lightness_reversed(colour) } else { colour }, ground);
        }
        Tints(tints.map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue])))
    }

    /// State 0 has the ground's.
    pub fn of(&self, state: State) -> u32 {
        self.0[usize::from(state)]
    }

    pub(crate) fn rgb(&self, state: State) -> Rgb {
        let [_, colour @ ..] = self.of(state).to_be_bytes();
        colour
    }

    /// Black or white, whichever can be read on a state's colour.
    pub fn writing_on(&self, state: State) -> u32 {
        if is_dark(self.rgb(state)) { 0xffffff } else { 0x000000 }
    }
}

fn luminance(colour: Rgb) -> f32 {
    let [red, green, blue] = colour.map(|level| (f32::from(level) / 255.0).powf(2.2));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn is_dark(colour: Rgb) -> bool {
    luminance(colour) < MIDDLE_GREY
}

fn contrast(first: Rgb, second: Rgb) -> f32 {
    let ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    ratio.max(1.0 / ratio)
}

/// Black and white change places, and pure hues stay as they are.
fn lightness_reversed(colour @ [red, green, blue]: Rgb) -> Rgb {
    let least = red.min(green).min(blue);
    let most = red.max(green).max(blue);
    colour.map(|level| level - least + (255 - most))
}

/// The colour, taken as little as will do towards the opposite of the ground.
fn standing_out(colour: Rgb, ground: Rgb) -> Rgb {
    let (far, wanted) = if is_dark(ground) { (255.0, CONTRAST_ON_DARK) } else { (0.0, CONTRAST_ON_LIGHT) };
    let moved = |share: f32| colour.map(|level| (f32::from(level) * (1.0 - share) + far * share) as u8);
    let mut steps = (0..=32u8).map(|step| moved(f32::from(step) / 32.0));
    steps.find(|&step| contrast(step, ground) >= wanted).unwrap_or(colour)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_colour_shows_on_either_ground_whatever_it_was_chosen_for() {
        let levels = [0, 20, 128, 240, 255];
        let colours = (0..125).map(|i| [levels[i % 5], levels[i / 5 % 5], levels[i / 25]]);
        for (own, ground) in [(0, 0), (48, 255), (255, 0), (255, 255)] {
            let rule: Vec<Rgb> = [[own; 3]].into_iter().chain(colours.clone()).collect();
            let tints = Tints::new(&rule, u32::from(ground) * 0x010101);
            for state in 1..=125 {
                let [_, tint @ ..] = tints.of(state).to_be_bytes();
                assert!(contrast(tint, [ground; 3]) >= CONTRAST_ON_DARK, "{tint:?} on {ground}");
            }
        }
    }

    #[test]
    fn colours_stay_on_their_own_ground_and_keep_their_hue_on_the_other() {
        let rule = [[48; 3], [255, 0, 0], [0, 0, 160], [255; 3]];
        let shown = |ground| [0, 1, 2, 3].map(|state| Tints::new(&rule, ground).of(state));
        assert_eq!(shown(0x000000), [0x000000, 0xff0000, 0x0000a0, 0xffffff]);
        assert_eq!(shown(0xffffff), [0xffffff, 0xff0000, 0x5f5fff, 0x000000]);
    }
}
