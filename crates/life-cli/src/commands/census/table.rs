//! Lays out counts of objects.

use std::cmp::Reverse;

use life_core::{Lang, Rule};
use life_workbench::library;

pub(super) struct Row<'a> {
    pub(super) code: &'a str,
    pub(super) count: u64,
    pub(super) remark: String,
}

/// A line for each object, commonest first.
pub(super) fn lines(mut rows: Vec<Row<'_>>, rule: &Rule, lang: Lang) -> Vec<String> {
    rows.sort_by_key(|row| Reverse(row.count));
    let line = |Row { code, count, remark }| {
        format!("{count:>10}  {:<22} {code:<28} {remark}", name(code, rule, lang))
    };
    rows.into_iter().map(line).collect()
}

/// An apgcode says enough by itself, but Catagolue's other codes do not.
fn name(code: &str, rule: &Rule, lang: Lang) -> String {
    let kind = || library::kind_of(code, lang).filter(|_| !code.starts_with('x'));
    library::name(code, rule, lang).map(String::from).or_else(kind).unwrap_or_default()
}
