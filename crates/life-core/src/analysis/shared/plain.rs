//! The worlds whose objects can be told apart and named: those of two states and range 1.

use std::borrow::Cow;

use crate::error::Result;
use crate::{ErrorKind, Life, text};

/// The same live cells under a plain rule, if they behave as they would under it.
pub(crate) fn plain(life: &Life) -> Option<Cow<'_, Life>> {
    let Some(variant) = life.full_rule().variant() else {
        return life.rule().is_plain().then_some(Cow::Borrowed(life));
    };
    if life.state_counts().into_keys().any(|state| variant.interferes(state)) {
        return None;
    }
    let mut plain = life.clone();
    plain.set_rule(life.rule().clone());
    Some(Cow::Owned(plain))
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
                "objects cannot be named under {rule}: that needs a two-state rule in B/S notation whose background does not blink",
                "les objets ne peuvent pas être nommés avec {rule} : il faut une règle à deux états en notation B/S dont le fond ne clignote pas"
            ),
        })
    })
}
