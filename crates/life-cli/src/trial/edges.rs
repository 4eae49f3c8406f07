//! Whether a wrong answer could come from other edges than the grid's.

use life_core::{BigUint, Life, Pattern, Rect};

/// An edge acts only on the cells near it, and only if there is life near an edge.
pub(crate) fn could_explain(before: &Life, wrong: &Pattern, generations: u64) -> bool {
    if before.topology().size().is_none() || wrong.is_empty() {
        return wrong.is_empty();
    }
    let frame = before.frame();
    let inside = |cells: &Pattern, margin: u64| {
        let shrunk = |side: &BigUint| side - side.min(&(BigUint::from(margin) * 2u32)).clone();
        let (width, height) = (shrunk(&frame.width), shrunk(&frame.height));
        cells.cropped(&Rect { x: &frame.x + margin, y: &frame.y + margin, width, height })
    };
    let start = before.pattern();
    inside(wrong, generations).is_empty() && inside(&start, generations) != start
}
