//! The worlds whose objects can be told apart and named: those of two states.

use std::borrow::Cow;

use crate::error::Result;
use crate::{ErrorKind, Life, Topology, text};

/// The same live cells under a plain rule, if they behave as they would under it.
pub(crate) fn plain(life: &Life) -> Option<Cow<'_, Life>> {
    let rule = life.full_rule();
    if rule.is_plain() {
        return Some(Cow::Borrowed(life));
    }
    let twin = match rule.variant() {
        Some(variant) if life.state_counts().into_keys().any(|state| variant.interferes(state)) => {
            return None;
        }
        Some(_) => life.rule().clone(),
        None => rule.as_plain()?,
    };
    let mut plain = life.clone();
    plain.set_rule(twin);
    Some(Cow::Owned(plain))
}

/// Whether this is a plane whose objects can be told apart, if only by their distance.
pub(crate) fn is_plane_of_objects(life: &Life) -> bool {
    let rule = life.full_rule();
    // An object is tried alone from generation 0.
    let is_in_step = !(rule.alternates() && life.generation().bit(0));
    life.topology() == Topology::PLANE && rule.has_objects() && is_in_step
}

/// Like [`with_objects`], but on the plane any two-state rule will do.
pub(crate) fn countable(life: &Life) -> Result<Cow<'_, Life>> {
    let rule = life.full_rule();
    match plain(life) {
        Some(plain) => Ok(plain),
        None if is_plane_of_objects(life) => Ok(Cow::Borrowed(life)),
        None if life.topology() != Topology::PLANE || rule.variant().is_some() => with_objects(life),
        None if rule.has_objects() => life.next_generation().map(Cow::Owned),
        None => Err(ErrorKind::Unsupported.because(text!(
            "objects cannot be named under {rule}: that needs a two-state rule of range 16 at most, and no triangular grid",
            "les objets ne peuvent pas être nommés avec {rule} : il faut une règle à deux états, de portée 16 au plus, sans grille triangulaire"
        ))),
    }
}

/// Like [`plain`], for work that cannot do without.
pub(crate) fn with_objects(life: &Life) -> Result<Cow<'_, Life>> {
    let rule = life.full_rule();
    plain(life).ok_or_else(|| {
        ErrorKind::Unsupported.because(match rule.variant() {
            Some(_) => text!(
                "objects cannot be named in this {rule} pattern, whose fixed cells act on the live ones",
                "les objets ne peuvent pas être nommés dans ce motif {rule}, dont les cellules fixes agissent sur les vivantes"
            ),
            None => text!(
                "objects cannot be named under {rule}: here that needs a two-state rule of range 1 whose background does not blink",
                "les objets ne peuvent pas être nommés avec {rule} : il faut ici une règle à deux états de portée 1 dont le fond ne clignote pas"
            ),
        })
    })
}
