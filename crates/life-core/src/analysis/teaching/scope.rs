//! The rules for which an answer can be checked.

use crate::error::Result;
use crate::{ErrorKind, Rule, text};

/// Fails unless the classic mistakes have a meaning under the rule.
pub(super) fn check_life_like(rule: &Rule) -> Result<()> {
    if rule.is_life_like() {
        return Ok(());
    }
    Err(ErrorKind::Unsupported.because(text!(
        "answers cannot be checked under {rule}: that needs two states, the eight neighbours and no B0",
        "les réponses ne peuvent pas être vérifiées avec {rule} : il faut deux états, les huit voisines et pas de B0"
    )))
}
