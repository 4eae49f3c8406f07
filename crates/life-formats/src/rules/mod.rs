//! Finds the `.rule` file of a rule that a pattern or a user names.
//!
//! The core says which names may stand for a file, and reads the text. This module only knows where
//! to look: in the pattern's own file, in its zip, and in folders.

mod attached;
mod search;
mod shelf;

pub(crate) use self::attached::{Attachments, QUOTED_RULE};
pub(crate) use self::search::RuleSearch;
pub use self::search::{find_rule, find_rule_and_warning, rule_from_file_bytes};
