//! What a sample of the canvas shows.

/// What a sample shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Ink {
    /// No live cell.
    Dead,
    /// Past the grid's edge.
    Outside,
    /// Dead, and born in the next generation.
    Birth,
    /// A live cell.
    Alive,
    /// Alive, and dead in the next generation.
    Death,
    /// Part of what is being pasted.
    Preview,
    /// Dead, and alive at some time on the way that the look ahead covers.
    Trail,
    /// Dead, and alive at the end of that way.
    Future,
    /// Alive for one step.
    Newborn,
    /// Alive for a few steps.
    Young,
    /// Alive for some steps.
    Mature,
    /// Alive for many steps.
    Old,
    /// Alive in a rule of many states, and in the colour of its own.
    Living,
    /// In a state that is neither 0 nor alive, and in the colour of that.
    Marked,
}

impl Ink {
    /// Every ink, in order.
    pub const ALL: [Ink; 14] = [
        Ink::Dead,
        Ink::Outside,
        Ink::Birth,
        Ink::Alive,
        Ink::Death,
        Ink::Preview,
        Ink::Trail,
        Ink::Future,
        Ink::Newborn,
        Ink::Young,
        Ink::Mature,
        Ink::Old,
        Ink::Living,
        Ink::Marked,
    ];

    /// Whether a sample with this ink takes its colour from its state.
    pub fn shows_state(self) -> bool {
        matches!(self, Ink::Living | Ink::Marked)
    }

    /// Its colour on a dark ground, as `0xRRGGBB`. Those that are seen together differ in lightness,
    /// or along blue and yellow, which colour-blind eyes still tell apart.
    pub fn colour(self) -> u32 {
        match self {
            Ink::Dead => 0x000000,
            Ink::Outside => 0x1a1d27,
            Ink::Birth => 0x3d9bff,
            Ink::Alive | Ink::Living => 0xffffff,
            Ink::Death => 0xff8a1f,
            Ink::Preview => 0x2fd468,
            Ink::Trail | Ink::Marked => 0x231c47,
            Ink::Future => 0x9a7bff,
            Ink::Newborn => 0xfff59a,
            Ink::Young => 0xff9a2e,
            Ink::Mature => 0xd9478a,
            Ink::Old => 0x4f63ff,
        }
    }
}
