//! The user's choices of what is drawn.

use life_core::{Rule, Text, text};
use life_formats::Picture;

use super::ages::Ages;
use super::ink::Ink;
use super::overview::{self, Samples};
use super::raster::{Raster, plain_inks};
use super::tints::Tints;
use super::viewport::Viewport;
use crate::playback::Frame;
use crate::states;

/// How live cells are coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    /// All alike, or each in the colour of its state.
    Plain,
    /// By how long they have lived.
    Age,
    /// By what the next generation does to them.
    Changes,
}

impl Colours {
    /// In the order in which the key goes through them.
    pub const ALL: [Colours; 3] = [Colours::Plain, Colours::Age, Colours::Changes];

    /// What they mean, in a sentence.
    pub fn description(self) -> Text {
        match self {
            Colours::Plain => text!("Plain colours", "Couleurs simples"),
            Colours::Age => text!(
                "Colours by age: yellow is newborn, then orange, pink and blue",
                "Couleurs selon l'âge : jaune à la naissance, puis orange, rose et bleu"
            ),
            Colours::Changes => text!(
                "Next generation: blue will be born, orange will die",
                "Prochaine génération : le bleu va naître, l'orange va mourir"
            ),
        }
    }
}

pub(crate) struct Look {
    colours: Colours,
    ages: Ages,
    pub(crate) grid_lines: bool,
    pub(crate) graph: bool,
    /// Its colours are those of saved pictures.
    pub(crate) picture: Picture,
}

impl Default for Look {
    fn default() -> Look {
        Look {
            colours: Colours::Plain,
            ages: Ages::default(),
            grid_lines: true,
            graph: false,
            picture: Picture::default(),
        }
    }
}

impl Look {
    pub(crate) fn colours(&self) -> Colours {
        self.colours
    }

    pub(crate) fn set_colours(&mut self, colours: Colours) {
        self.ages = Ages::default();
        self.colours = colours;
    }

    /// How a saved picture looks.
    pub(crate) fn picture_style(&self, rule: &Rule) -> Picture {
        let mut picture = self.picture.clone();
        picture.grid_lines = (!self.grid_lines).then_some(false);
        picture.state_colours = states::has_many(rule).then(|| {
            let [red, green, blue] = picture.dead;
            let tints = Tints::new(&rule.colours(), u32::from_be_bytes([0, red, green, blue]));
            states::all(rule).map(|state| tints.rgb(state)).collect()
        });
        picture
    }

    pub(crate) fn raster(&mut self, frame: &Frame, viewport: &Viewport) -> Raster {
        let Frame { life, .. } = frame;
        let rule = life.full_rule();
        if !states::has_many(rule) {
            return Raster::on_grid(self.inks_of_live_cells(frame, viewport), life.topology(), viewport);
        }
        let Samples { mut inks, states } =
            overview::sample(|view| life.sample_states(view), &frame.extent(), rule, viewport);
        if self.colours != Colours::Plain {
            for (ink, live) in inks.iter_mut().zip(self.inks_of_live_cells(frame, viewport)) {
                *ink = if live == Ink::Dead && *ink == Ink::Marked { Ink::Marked } else { live };
            }
        }
        Raster { states, colours: rule.colours(), ..Raster::on_grid(inks, life.topology(), viewport) }
    }

    fn inks_of_live_cells(&mut self, frame: &Frame, viewport: &Viewport) -> Vec<Ink> {
        let alive = frame.life.sample(&viewport.view());
        match (self.colours, &frame.next) {
            (Colours::Age, _) => self.ages.inks(&alive, frame.life.generation(), viewport),
            (Colours::Changes, Some(Ok(next))) => {
                alive.into_iter().zip(next.sample(&viewport.view())).map(change).collect()
            }
            _ => plain_inks(alive),
        }
    }
}

fn change((is_alive, will_be): (bool, bool)) -> Ink {
    // A lookup, since a branch on a soup's cells is always mispredicted.
    const BY_NOW_THEN_NEXT: [[Ink; 2]; 2] = [[Ink::Dead, Ink::Birth], [Ink::Death, Ink::Alive]];
    BY_NOW_THEN_NEXT[usize::from(is_alive)][usize::from(will_be)]
}
