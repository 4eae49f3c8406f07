//! Puts the findings of a search into words.

use life_core::analysis::{Find, Lifetime, Soups};
use life_core::{Lang, printable, tr};

use super::findings::Findings;
use super::table;

const MAX_UNSETTLED_SHOWN: usize = 20;

pub(super) fn lines(findings: &Findings, lang: Lang) -> Vec<String> {
    let terms = &findings.terms;
    let example = |find: &Find| terms.soup_option(find.samples[0]);
    let rows = findings.objects.iter().map(|(code, find)| table::Row {
        code,
        count: find.count,
        remark: example(find),
    });
    let mut lines = table::lines(rows.collect(), &terms.rule, lang);

    if !findings.long_lived.is_empty() {
        lines.push(tr!(
            lang,
            "\nThe longest-lived soups, in generations:",
            "\nLes soupes qui vivent le plus longtemps, en générations :"
        ));
    }
    for &Lifetime { soup, lifespan } in &findings.long_lived {
        let soup = terms.soup_option(soup);
        lines.push(format!("{lifespan:>10}  {soup}"));
    }
    if !findings.feats.is_empty() {
        lines.push(tr!(lang, "\nSoups that stand out:", "\nSoupes remarquables :"));
    }
    for (code, find) in &findings.feats {
        lines.push(format!("{:>10}  {}  {}", find.count, feat_in_words(code, lang), example(find)));
    }
    lines.push(summary(findings, lang));
    lines.extend(unsettled(&findings.unsettled, lang));
    lines
}

fn summary(findings: &Findings, lang: Lang) -> String {
    let soups = match findings.soups() {
        1 => tr!(lang, "1 soup", "1 soupe"),
        count => tr!(lang, "{count} soups", "{count} soupes"),
    };
    let first = findings.span().start;
    let command = findings.terms.command("N");
    match &findings.terms.soups {
        Soups::Seeded { .. } => tr!(
            lang,
            "\n{soups} from seed {first}. To watch one: {command}",
            "\n{soups} à partir de la graine {first}. Pour en voir une : {command}"
        ),
        Soups::Catagolue { root, .. } => {
            let root = printable(root);
            tr!(
                lang,
                "\n{soups} from {root}{first}. To watch number N: {command}",
                "\n{soups} à partir de {root}{first}. Pour voir la soupe numéro N : {command}"
            )
        }
    }
}

/// It comes last, since a long table pushes the other messages off the screen.
pub(super) fn stopped(findings: &Findings, lang: Lang) -> String {
    let next = findings.span().end;
    let option = match findings.terms.soups {
        Soups::Seeded { .. } => "--seed",
        Soups::Catagolue { .. } => "--first",
    };
    tr!(
        lang,
        "Stopped early. If it was saved, the same command goes on. If not, the rest starts at {option} {next}.",
        "Arrêt avant la fin. Si la recherche est enregistrée, la même commande la reprend. Sinon, la suite commence à {option} {next}."
    )
}

fn unsettled(soups: &[u64], lang: Lang) -> Option<String> {
    let count = soups.len();
    let numbers: Vec<String> = soups.iter().take(MAX_UNSETTLED_SHOWN).map(u64::to_string).collect();
    let numbers = numbers.join(" ") + if count > MAX_UNSETTLED_SHOWN { " ..." } else { "" };
    (count > 0).then(|| {
        tr!(
            lang,
            "Soups that did not settle, and are not counted: {count}. Numbers: {numbers}",
            "Soupes non stabilisées, et non comptées : {count}. Numéros : {numbers}"
        )
    })
}

/// Such as "lives 25000 generations or more (methuselah_25k)".
pub(super) fn feat_in_words(code: &str, lang: Lang) -> String {
    let (kind, size) = code.split_once('_').unwrap_or_default();
    let least = size.replace('k', "000").replace('h', "00");
    match kind {
        "methuselah" => tr!(
            lang,
            "Lives {least} generations or more ({code})",
            "Vit {least} générations ou plus ({code})"
        ),
        "messless" => tr!(
            lang,
            "Dies out after {least} generations or more ({code})",
            "S'éteint après {least} générations ou plus ({code})"
        ),
        "megasized" => {
            tr!(lang, "Leaves {least} cells or more ({code})", "Laisse {least} cellules ou plus ({code})")
        }
        _ => code.into(),
    }
}
