//! The user's choices of what is drawn.

use life_core::{Text, text};

use super::ages::Ages;
use super::ink::Ink;
use super::raster::{Raster, plain_inks};
use super::viewport::Viewport;
use crate::playback::Frame;

/// How live cells are coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colours {
    Plain,
    Age,
    Changes,
}

impl Colours {
    pub(crate) fn description(self) -> Text {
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
}

impl Default for Look {
    fn default() -> Look {
        Look { colours: Colours::Plain, ages: Ages::default(), grid_lines: true, graph: false }
    }
}

impl Look {
    pub(crate) fn colours(&self) -> Colours {
        self.colours
    }

    pub(crate) fn next_colours(&mut self) {
        self.ages = Ages::default();
        self.colours = match self.colours {
            Colours::Plain => Colours::Age,
            Colours::Age => Colours::Changes,
            Colours::Changes => Colours::Plain,
        };
    }

    pub(crate) fn raster(&mut self, frame: &Frame, viewport: &Viewport) -> Raster {
        let alive = frame.life.sample(&viewport.view());
        let inks = match (self.colours, &frame.next) {
            (Colours::Age, _) => self.ages.inks(&alive, frame.life.generation(), viewport),
            (Colours::Changes, Some(next)) => {
                alive.into_iter().zip(next.sample(&viewport.view())).map(change).collect()
            }
            _ => plain_inks(alive),
        };
        Raster::on_grid(inks, frame.life.topology(), viewport)
    }
}

fn change((is_alive, will_be): (bool, bool)) -> Ink {
    // A lookup, since a branch on a soup's cells is always mispredicted.
    const BY_NOW_THEN_NEXT: [[Ink; 2]; 2] = [[Ink::Dead, Ink::Birth], [Ink::Death, Ink::Alive]];
    BY_NOW_THEN_NEXT[usize::from(is_alive)][usize::from(will_be)]
}
