//! Catagolue's soups: the 256 bits of an id's SHA-256, laid out and copied by a symmetry.

use crate::Pattern;
use crate::analysis::shared::cells::Cell;
use crate::pattern::leaf::set_bits;

const BITS: usize = 256;
const SQUARE: i64 = 16;

/// One of Catagolue's symmetries of the square grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    name: &'static str,
    /// Of the rectangle that the bits fill.
    width: i64,
    copies: Copies,
    /// Whether the vertical axis, then the horizontal one, passes between cells and not through them.
    is_even: [bool; 2],
}

/// What is added to the rectangle, whose first cell is at the centre of symmetry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Copies {
    None,
    HalfTurn,
    QuarterTurns,
    Mirror,
    TwoMirrors,
    Diagonal,
    TwoDiagonals,
    All,
}

impl Symmetry {
    /// No symmetry: 16x16 cells.
    pub const C1: Symmetry = Symmetry::plain("C1", SQUARE);

    /// Every one.
    pub const ALL: [Symmetry; 20] = [
        Symmetry::C1,
        Symmetry::square("C2_1", Copies::HalfTurn, [false, false]),
        Symmetry::square("C2_2", Copies::HalfTurn, [true, false]),
        Symmetry::square("C2_4", Copies::HalfTurn, [true, true]),
        Symmetry::square("C4_1", Copies::QuarterTurns, [false, false]),
        Symmetry::square("C4_4", Copies::QuarterTurns, [true, true]),
        Symmetry::square("D2_+1", Copies::Mirror, [false, false]),
        Symmetry::square("D2_+2", Copies::Mirror, [false, true]),
        Symmetry::square("D2_x", Copies::Diagonal, [false, false]),
        Symmetry::square("D4_+1", Copies::TwoMirrors, [false, false]),
        Symmetry::square("D4_+2", Copies::TwoMirrors, [true, false]),
        Symmetry::square("D4_+4", Copies::TwoMirrors, [true, true]),
        Symmetry::square("D4_x1", Copies::TwoDiagonals, [false, false]),
        Symmetry::square("D4_x4", Copies::TwoDiagonals, [true, true]),
        Symmetry::square("D8_1", Copies::All, [false, false]),
        Symmetry::square("D8_4", Copies::All, [true, true]),
        Symmetry::plain("8x32", 32),
        Symmetry::plain("4x64", 64),
        Symmetry::plain("2x128", 128),
        Symmetry::plain("1x256", 256),
    ];

    const fn plain(name: &'static str, width: i64) -> Symmetry {
        Symmetry { name, width, copies: Copies::None, is_even: [false; 2] }
    }

    const fn square(name: &'static str, copies: Copies, is_even: [bool; 2]) -> Symmetry {
        Symmetry { name, width: SQUARE, copies, is_even }
    }

    /// Such as `C1` or `D4_+2`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// The soup that has this id, as apgsearch lays it out, with its top-left corner at 0,0.
    pub fn soup(self, id: &str) -> Pattern {
        Pattern::from_cells(self.cells(id)).at_origin()
    }

    /// The same near 0,0. A cell may be listed twice.
    pub(super) fn cells(self, id: &str) -> Vec<Cell> {
        let digest = hmac_sha256::Hash::hash(id.as_bytes());
        // Catagolue's C2_2 soups are transposed, but for those of the roots of one older program.
        let is_transposed = self.name == "C2_2" && !id.starts_with("l_");
        let mut cells = Vec::with_capacity(BITS);
        let row_bits = self.width.ilog2();
        for bit in ones_of(digest) {
            let (x, y) = (bit & (self.width - 1), bit >> row_bits);
            self.add_images(if is_transposed { (y, x) } else { (x, y) }, &mut cells);
        }
        // The bits run from right to left.
        cells.iter_mut().for_each(|(x, _)| *x = -*x);
        cells
    }

    #[inline]
    fn add_images(self, (x, y): Cell, cells: &mut Vec<Cell>) {
        let left = |x: i64| -x - i64::from(self.is_even[0]);
        let up = |y: i64| -y - i64::from(self.is_even[1]);
        // The images in the first quadrant and the one opposite it, then those in the other two.
        let falling = |(x, y): Cell| [(x, y), (left(x), up(y))];
        let rising = |(x, y): Cell| [(x, up(y)), (left(x), y)];
        let across_diagonal = [(x, y), (y, x)];
        match self.copies {
            Copies::None => cells.push((x, y)),
            Copies::HalfTurn => cells.extend(falling((x, y))),
            Copies::QuarterTurns => cells.extend([falling((x, y)), rising((y, x))].as_flattened()),
            Copies::Mirror => cells.extend([(x, y), (x, up(y))]),
            Copies::TwoMirrors => cells.extend([falling((x, y)), rising((x, y))].as_flattened()),
            Copies::Diagonal | Copies::All if x < y => {}
            Copies::Diagonal => cells.extend(across_diagonal),
            Copies::All => {
                cells.extend(across_diagonal.map(falling).as_flattened());
                cells.extend(across_diagonal.map(rising).as_flattened());
            }
            // Each triangle of the square fills two quadrants.
            Copies::TwoDiagonals => {
                if x >= y {
                    cells.extend(across_diagonal.map(falling).as_flattened());
                }
                if x <= y {
                    cells.extend(across_diagonal.map(rising).as_flattened());
                }
            }
        }
    }
}

/// The positions of the ones, from the highest bit of the first byte.
fn ones_of(digest: [u8; BITS / 8]) -> impl Iterator<Item = i64> {
    (0..BITS / 64).flat_map(move |i| {
        let word = u64::from_be_bytes(digest.as_chunks().0[i]).reverse_bits();
        set_bits(word).map(move |bit| 64 * i as i64 + i64::from(bit))
    })
}
