//! Tells of rare finds as they come.

use life_core::analysis::Harvest;
use life_core::{Lang, Rule, tr};
use life_workbench::library;

use super::findings::Findings;
use super::telling::feat_in_words;

/// Still lifes and oscillators of period 2 come in too many kinds to be news.
const DULL_PREFIXES: [&str; 2] = ["xs", "xp2_"];
/// In Conway's rule, these turn up within a few thousand soups.
const COMMON: [&str; 4] = ["glider", "lwss", "mwss", "pulsar"];

/// A line for each notable thing in a harvest that had not been found before.
pub(super) fn lines(harvest: &Harvest, before: &Findings, lang: Lang) -> Vec<String> {
    let terms = &before.terms;
    let mut news = Vec::new();
    for (code, find) in &harvest.objects {
        if !before.objects.contains_key(code) && is_notable(code, &terms.rule) {
            let name = library::name(code, &terms.rule, lang).map(String::from);
            let name = name.or_else(|| library::kind_of(code, lang)).unwrap_or_default();
            news.push((find.samples[0], format!("{name} ({code})")));
        }
    }
    for (code, find) in harvest.feats.iter().filter(|(code, _)| !before.feats.contains_key(*code)) {
        news.push((find.samples[0], feat_in_words(code, lang)));
    }
    news.sort();
    let line = |(soup, find)| tr!(lang, "found: {find}: {}", "trouvé : {find} : {}", terms.command(soup));
    news.into_iter().map(line).collect()
}

fn is_notable(code: &str, rule: &Rule) -> bool {
    !DULL_PREFIXES.iter().any(|prefix| code.starts_with(prefix))
        && library::by_apgcode(code, rule).is_none_or(|entry| !COMMON.contains(&entry.id()))
}
