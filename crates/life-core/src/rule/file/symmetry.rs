//! The neighbourhoods of rule tables, and the ways in which a transition may be turned in each.

/// A neighbourhood, as a table's transitions list it.
#[derive(PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) name: &'static str,
    /// Cells of a block: the centre, then the ring around it clockwise.
    pub(super) cells: &'static [usize],
    pub(super) symmetries: &'static [(&'static str, Symmetry)],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symmetry {
    /// So many equal turns of the ring.
    Rotate(usize),
    /// Those, and their mirror images.
    RotateReflect(usize),
    /// The neighbours in any order.
    Permute,
}

const NONE: (&str, Symmetry) = ("none", Symmetry::Rotate(1));
const PERMUTE: (&str, Symmetry) = ("permute", Symmetry::Permute);
const ROTATE4: (&str, Symmetry) = ("rotate4", Symmetry::Rotate(4));
const ROTATE4_REFLECT: (&str, Symmetry) = ("rotate4reflect", Symmetry::RotateReflect(4));
const REFLECT_HORIZONTAL: (&str, Symmetry) = ("reflect_horizontal", Symmetry::RotateReflect(1));

pub(super) static LAYOUTS: [Layout; 4] = [
    Layout {
        name: "Moore",
        cells: &[4, 1, 2, 5, 8, 7, 6, 3, 0],
        symmetries: &[
            NONE,
            ROTATE4,
            ("rotate8", Symmetry::Rotate(8)),
            ROTATE4_REFLECT,
            ("rotate8reflect", Symmetry::RotateReflect(8)),
            REFLECT_HORIZONTAL,
            PERMUTE,
        ],
    },
    Layout {
        name: "vonNeumann",
        cells: &[4, 1, 5, 7, 3],
        symmetries: &[NONE, ROTATE4, ROTATE4_REFLECT, REFLECT_HORIZONTAL, PERMUTE],
    },
    Layout {
        name: "hexagonal",
        cells: &[4, 1, 5, 8, 7, 3, 0],
        symmetries: &[
            NONE,
            ("rotate2", Symmetry::Rotate(2)),
            ("rotate3", Symmetry::Rotate(3)),
            ("rotate6", Symmetry::Rotate(6)),
            ("rotate6reflect", Symmetry::RotateReflect(6)),
            PERMUTE,
        ],
    },
    Layout {
        name: "oneDimensional",
        cells: &[4, 3, 5],
        symmetries: &[NONE, ("reflect", Symmetry::Rotate(2)), PERMUTE],
    },
];

impl Symmetry {
    /// Calls `visit` on each distinct image of a ring.
    pub(super) fn for_each_image<T: Copy + Eq>(self, ring: &[T], mut visit: impl FnMut(&[T])) {
        let (turns, sides) = match self {
            Symmetry::Rotate(turns) => (turns, 1),
            Symmetry::RotateReflect(turns) => (turns, 2),
            Symmetry::Permute => {
                return for_each_order(&mut ring.to_vec(), 0, &mut visit);
            }
        };
        let length = ring.len();
        let mut images: Vec<Vec<T>> = Vec::new();
        for (turn, side) in (0..turns).flat_map(|turn| (0..sides).map(move |side| (turn, side))) {
            let source = |i: usize| (turn * length / turns + if side == 0 { i } else { length - i }) % length;
            let image: Vec<T> = (0..length).map(|i| ring[source(i)]).collect();
            if !images.contains(&image) {
                visit(&image);
                images.push(image);
            }
        }
    }

    /// At least as many as [`Symmetry::for_each_image`] visits, without making them.
    pub(super) fn image_count<T: Eq>(self, ring: &[T]) -> usize {
        match self {
            Symmetry::Rotate(turns) => turns,
            Symmetry::RotateReflect(turns) => 2 * turns,
            // Each item multiplies the orders by its places, over the copies of it so far.
            Symmetry::Permute => (0..ring.len()).fold(1, |orders, i| {
                orders * (i + 1) / ring[..=i].iter().filter(|&item| *item == ring[i]).count()
            }),
        }
    }
}

/// Visits each distinct order of the items from `fixed` on.
fn for_each_order<T: Copy + Eq>(items: &mut [T], fixed: usize, visit: &mut impl FnMut(&[T])) {
    if fixed == items.len() {
        return visit(items);
    }
    for chosen in fixed..items.len() {
        if !items[fixed..chosen].contains(&items[chosen]) {
            items.swap(fixed, chosen);
            for_each_order(items, fixed + 1, visit);
            items.swap(fixed, chosen);
        }
    }
}
