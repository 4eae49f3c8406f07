//! The user's work, as a host keeps it from one visit to the next.

use life_core::Life;

/// What the run follows from, with its rule alone.
#[derive(Clone, Debug)]
pub struct Work {
    /// Its first generation.
    pub start: Life,
    /// The later ones at which the user changed it, in order.
    pub edits: Vec<Edited>,
    /// Whether a drawing or a note is in no file.
    pub is_unsaved: bool,
}

/// The world as the user left it at some generation.
#[derive(Clone, Debug)]
pub enum Edited {
    /// With cells drawn there.
    Drawn(Life),
    /// With only another rule or another grid.
    Reshaped(Life),
}

impl Edited {
    /// That world.
    pub fn life(&self) -> &Life {
        let (Edited::Drawn(life) | Edited::Reshaped(life)) = self;
        life
    }
}
