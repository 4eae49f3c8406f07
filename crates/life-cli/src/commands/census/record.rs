//! The JSON of a search. It is what `--json` prints, what a search saves, and what `--merge` reads.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use life_core::analysis::{Find, Lifetime, Soups, Symmetry};
use life_core::{Rule, Text, excerpt, printable, text, tr};
use life_workbench::Problem;
use serde::{Deserialize, Serialize, Serializer};

use super::arguments;
use super::findings::Findings;
use super::terms::Terms;

/// A number for each code.
type ByCode = BTreeMap<String, u64>;

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    objects: ByCode,
    /// The first soup that left each object.
    seeds: ByCode,
    soups: u64,
    /// The first soup.
    seed: u64,
    unsettled: Vec<u64>,
    // Release 0.1 printed only the keys above.
    #[serde(default)]
    rule: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    root: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    symmetry: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    density: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<u64>,
    #[serde(default)]
    ranges: Vec<Part>,
    #[serde(default)]
    long_lived: Vec<LongLived>,
    /// Bounds on lifespans, which a stopped search had no time to work out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unmeasured: Vec<LongLived>,
    #[serde(default)]
    feats: ByCode,
    /// For both objects and feats.
    #[serde(default)]
    samples: BTreeMap<String, Vec<u64>>,
}

#[derive(Serialize, Deserialize)]
struct Part {
    first: u64,
    soups: u64,
}

#[derive(Serialize, Deserialize)]
struct LongLived {
    soup: u64,
    lifespan: u64,
}

impl Record {
    pub(super) fn serialize_findings<S: Serializer>(
        findings: &Findings,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        Record::of(findings).serialize(serializer)
    }

    pub(super) fn of(findings: &Findings) -> Record {
        let Findings { terms, objects, feats, .. } = findings;
        let by_code = |finds: &BTreeMap<String, Find>, number: fn(&Find) -> u64| {
            finds.iter().map(|(code, find)| (code.clone(), number(find))).collect()
        };
        let (root, symmetry, density) = match &terms.soups {
            Soups::Seeded { density } => (None, None, Some(*density)),
            Soups::Catagolue { root, symmetry } => (Some(root.clone()), Some(symmetry.name().into()), None),
        };
        let part = |range: &Range<u64>| Part { first: range.start, soups: range.end - range.start };
        let long_lived = |&Lifetime { soup, lifespan }| LongLived { soup, lifespan };
        Record {
            objects: by_code(objects, |find| find.count),
            seeds: by_code(objects, |find| find.samples[0]),
            soups: findings.soups(),
            seed: findings.span().start,
            unsettled: findings.unsettled.clone(),
            rule: terms.rule.to_string(),
            root,
            symmetry,
            density,
            limit: terms.generations,
            ranges: findings.ranges.iter().map(part).collect(),
            long_lived: findings.long_lived.iter().map(long_lived).collect(),
            unmeasured: findings.unmeasured.iter().map(long_lived).collect(),
            feats: by_code(feats, |find| find.count),
            samples: objects
                .iter()
                .chain(feats)
                .map(|(code, find)| (code.clone(), find.samples.clone()))
                .collect(),
        }
    }

    fn into_findings(self) -> Result<Findings, Text> {
        let long_lived = |&LongLived { soup, lifespan }| Lifetime { soup, lifespan };
        Ok(Findings {
            terms: self.terms()?,
            ranges: self.checked_ranges().ok_or_else(|| wrong_key("ranges"))?,
            objects: self.finds(&self.objects)?,
            feats: self.finds(&self.feats)?,
            long_lived: self.long_lived.iter().map(long_lived).collect(),
            unmeasured: self.unmeasured.iter().map(long_lived).collect(),
            unsettled: self.unsettled,
        })
    }

    fn terms(&self) -> Result<Terms, Text> {
        if self.rule.is_empty() {
            return Err(text!(
                "it does not name its rule, as the reports of release 0.1 did not: run that search again",
                "il ne nomme pas sa règle, comme les rapports de la version 0.1 : relancez cette recherche"
            ));
        }
        let rule: Rule = self.rule.parse().map_err(|_| wrong_key("rule"))?;
        let soups = match (&self.root, self.density) {
            (None, Some(density)) => Soups::Seeded { density },
            (root, _) => {
                let is_named = |symmetry: &Symmetry| Some(symmetry.name()) == self.symmetry.as_deref();
                Soups::Catagolue {
                    root: arguments::root(root.as_deref().unwrap_or("")).map_err(|_| wrong_key("root"))?,
                    symmetry: Symmetry::ALL
                        .into_iter()
                        .find(is_named)
                        .ok_or_else(|| wrong_key("symmetry"))?,
                }
            }
        };
        Ok(Terms { rule, soups, generations: self.limit })
    }

    fn checked_ranges(&self) -> Option<Vec<Range<u64>>> {
        let ranges = self.ranges.iter().map(|part| Some(part.first..part.first.checked_add(part.soups)?));
        let ranges: Vec<Range<u64>> = ranges.collect::<Option<_>>()?;
        let are_apart = ranges.windows(2).all(|pair| pair[0].end < pair[1].start);
        let add_up = || self.ranges.iter().map(|part| part.soups).sum::<u64>() == self.soups;
        (are_apart && add_up() && ranges.first()?.start == self.seed).then_some(ranges)
    }

    fn finds(&self, counts: &ByCode) -> Result<BTreeMap<String, Find>, Text> {
        let find = |(code, &count): (&String, &u64)| {
            let is_code =
                !code.is_empty() && code.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
            let samples = self.samples.get(code).filter(|samples| is_code && !samples.is_empty());
            Ok((code.clone(), Find { count, samples: samples.ok_or_else(|| wrong_key(code))?.clone() }))
        };
        counts.iter().map(find).collect()
    }
}

fn wrong_key(key: &str) -> Text {
    let key = excerpt(key);
    text!("what it says of \"{key}\" is not valid", "ce qu'il dit de « {key} » n'est pas valide")
}

/// The reports in a file, which may hold several, as the output of GNU parallel does.
pub(super) fn parse(bytes: &[u8], file: &Path) -> Result<Vec<Findings>, Problem> {
    let text = life_formats::characters(bytes);
    let records = serde_json::Deserializer::from_str(&text).into_iter::<Record>();
    let reports: Result<Vec<Findings>, Text> =
        records.map(|record| record.map_err(|error| malformed(&error))?.into_findings()).collect();
    let cause = match reports {
        Ok(reports) if !reports.is_empty() => return Ok(reports),
        Ok(_) => text!("it is empty", "il est vide"),
        Err(cause) => cause,
    };
    let file = printable(&file.to_string_lossy());
    Err(Problem::from(Text::new(|lang| {
        let cause = cause.get(lang);
        tr!(
            lang,
            "{file} is not a report of `life census --soups N --json`: {cause}",
            "{file} n'est pas un rapport de `life census --soups N --json` : {cause}"
        )
    })))
}

fn malformed(error: &serde_json::Error) -> Text {
    let (line, column) = (error.line(), error.column());
    match error.classify() {
        serde_json::error::Category::Eof => {
            text!("it is cut short at line {line}", "il est tronqué à la ligne {line}")
        }
        serde_json::error::Category::Data => text!(
            "a key is missing or has a wrong value at line {line}, column {column}",
            "une clé manque ou a une valeur incorrecte à la ligne {line}, colonne {column}"
        ),
        _ => text!(
            "it is not JSON at line {line}, column {column}",
            "ce n'est pas du JSON à la ligne {line}, colonne {column}"
        ),
    }
}
