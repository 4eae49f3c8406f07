//! The deepest tree that is read or written.

use life_core::{Text, text};

pub(super) const MAX_LEVEL: u32 = 20_000;

pub(super) fn too_deep() -> Text {
    text!(
        "the tree is deeper than the limit of {MAX_LEVEL} levels",
        "l'arbre dépasse la limite de {MAX_LEVEL} niveaux"
    )
}
