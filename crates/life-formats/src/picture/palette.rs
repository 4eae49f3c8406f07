//! The colours of an image.

use life_core::Rule;

use super::options::Picture;

type Rgb = [u8; 3];

const MAX_COLOURS: usize = 256;
/// A colour nearer than this to the background, summed over red, green and blue, is hard to see on it.
const LEAST_CONTRAST: u32 = 120;

/// A pixel is its cell's state, or `line`.
pub(super) struct Palette {
    colours: Vec<Rgb>,
    pub(super) line: u8,
}

impl Palette {
    pub(super) fn new(picture: &Picture, rule: &Rule) -> Palette {
        let mut colours = picture.colours(rule);
        // A grid line is the background with a little of the live colour.
        let line = blend(colours[0], colours[1], 1);
        if colours.len() < MAX_COLOURS {
            colours.push(line);
            return Palette { line: (colours.len() - 1) as u8, colours };
        }
        // With no room for one more, the lines borrow a state's colour.
        let nearest = (1..=u8::MAX).min_by_key(|&state| distance(colours[usize::from(state)], line));
        Palette { colours, line: nearest.unwrap_or_default() }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }
}

impl Picture {
    /// The colour of each state of `rule`.
    #[doc(hidden)]
    pub fn colours(&self, rule: &Rule) -> Vec<Rgb> {
        if rule.state_count() == 2 {
            return vec![self.dead, self.alive];
        }
        if let Some(chosen) = self.state_colours.as_ref().filter(|chosen| chosen.len() == rule.state_count())
        {
            return chosen.clone();
        }
        let background = if self.dead == Picture::default().dead { rule.colours()[0] } else { self.dead };
        self.colours_on(background, rule)
    }

    /// The colours of a rule with many states, made to show on a background that may not be its own.
    #[doc(hidden)]
    pub fn colours_on(&self, background: Rgb, rule: &Rule) -> Vec<Rgb> {
        let mut colours = rule.colours();
        if colours[0] != background {
            let is_light = distance(background, [255; 3]) < distance(background, [0; 3]);
            let opposite = if is_light { [0; 3] } else { [255; 3] };
            for colour in colours.iter_mut().filter(|colour| distance(**colour, background) < LEAST_CONTRAST)
            {
                *colour = blend(*colour, opposite, 2);
            }
            colours[0] = background;
        }
        if self.alive != Picture::default().alive {
            colours[1] = self.alive;
        }
        colours
    }
}

/// `base` with some sevenths of `tint`.
fn blend(base: Rgb, tint: Rgb, sevenths: u16) -> Rgb {
    std::array::from_fn(|i| ((sevenths * u16::from(tint[i]) + (7 - sevenths) * u16::from(base[i])) / 7) as u8)
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
}
