//! apgsearch's log format.

use std::collections::BTreeMap;
use std::path::Path;

use life_core::analysis::{Find, Soups};
use life_core::{Rule, text};
use life_workbench::Problem;

use super::findings::Findings;
use crate::console::Console;
use crate::output::Output;

/// What apgsearch calls a soup that it cannot classify.
const UNSETTLED: &str = "PATHOLOGICAL";

pub(in crate::commands) struct Haul(pub(super) Output);

impl Haul {
    pub(super) fn new(path: &Path) -> Result<Haul, Problem> {
        let output = Output::new(path)?;
        if output.reaches_stdout() {
            return Err(text!(
                "--haul needs a file, since the report goes to standard output",
                "--haul demande un fichier, car le rapport va sur la sortie standard"
            )
            .into());
        }
        Ok(Haul(output))
    }

    pub(super) fn write(&self, findings: &Findings, console: Console) -> Result<(), Problem> {
        self.0.copy_from(&mut log(findings)?.as_bytes(), console)
    }
}

fn log(findings: &Findings) -> Result<String, Problem> {
    let Soups::Catagolue { root, symmetry } = &findings.terms.soups else {
        return Err(text!(
            "--haul is for Catagolue's soups, which --root names",
            "--haul sert aux soupes de Catagolue, que --root désigne"
        )
        .into());
    };
    let samples = findings.unsettled.iter().take(Find::SAMPLES).copied().collect();
    let unsettled =
        BTreeMap::from([(UNSETTLED.to_owned(), Find { count: findings.unsettled.len() as u64, samples })]);
    let mut finds = Vec::from_iter(findings.objects.iter().chain(&findings.feats).chain(&unsettled));
    finds.retain(|(_, find)| find.count > 0);
    finds.sort_by_key(|&(code, find)| std::cmp::Reverse((find.count, code)));

    // The first line is where apgsearch puts its proof of work, and this word when it uploads nothing.
    let mut lines = vec![
        "testing".to_owned(),
        format!("@VERSION life-{}", env!("CARGO_PKG_VERSION")),
        format!("@MD5 {:x}", md5::compute(root)),
        format!("@ROOT {root}"),
        format!("@RULE {}", rule_name(&findings.terms.rule)),
        format!("@SYMMETRY {}", symmetry.name()),
        format!("@NUM_SOUPS {}", findings.soups()),
        format!("@NUM_OBJECTS {}", finds.iter().map(|(_, find)| u128::from(find.count)).sum::<u128>()),
        "\n@CENSUS TABLE".to_owned(),
    ];
    lines.extend(finds.iter().map(|(code, find)| format!("{code} {}", find.count)));
    lines.push("\n@SAMPLE_SOUPIDS".to_owned());
    for (code, find) in finds {
        let samples: Vec<String> = find.samples.iter().map(u64::to_string).collect();
        lines.push(format!("{code} {}", samples.join(" ")));
    }
    Ok(lines.join("\n") + "\n")
}

/// Catagolue writes B3/S23 as b3s23.
fn rule_name(rule: &Rule) -> String {
    let name = rule.to_string();
    if name.starts_with('B') { name.to_lowercase().replace('/', "") } else { name }
}
