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
    /// Alive for one step.
    Newborn,
    /// Alive for a few steps.
    Young,
    /// Alive for some steps.
    Mature,
    /// Alive for many steps.
    Old,
}

impl Ink {
    /// Every ink, in order.
    pub const ALL: [Ink; 10] = [
        Ink::Dead,
        Ink::Outside,
        Ink::Birth,
        Ink::Alive,
        Ink::Death,
        Ink::Preview,
        Ink::Newborn,
        Ink::Young,
        Ink::Mature,
        Ink::Old,
    ];

    /// Its colour on a dark ground, as `0xRRGGBB`.
    pub fn colour(self) -> u32 {
        match self {
            Ink::Dead => 0x000000,
            Ink::Outside => 0x2a2e38,
            Ink::Birth => 0x1f7fd6,
            Ink::Alive => 0xffffff,
            Ink::Death => 0xff8a3d,
            Ink::Preview => 0x5fe08a,
            Ink::Newborn => 0xfff27a,
            Ink::Young => 0xffa94d,
            Ink::Mature => 0xe86aa8,
            Ink::Old => 0x7d8cff,
        }
    }
}
