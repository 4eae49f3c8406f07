//! The table of results, in Markdown.

use std::fmt;

/// A figure with three significant digits, or all those of its whole part.
pub(crate) fn significant(figure: f64) -> String {
    let decimals = (2.0 - figure.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{figure:.decimals$}")
}

#[derive(Default)]
pub(crate) struct Table {
    rows: Vec<[String; 5]>,
}

impl Table {
    /// A ratio is how many times better we are than `against`, and so is its target.
    pub(crate) fn add(
        &mut self,
        workload: &str,
        ours: String,
        against: String,
        ratio: Option<f64>,
        target: Option<f64>,
    ) {
        let shown = ratio.map_or(String::new(), |ratio| {
            if ratio < 100.0 { format!("{ratio:.2}") } else { format!("{ratio:.0}") }
        });
        let verdict = ratio
            .zip(target)
            .map(|(ratio, target)| format!("{target} {}", if ratio >= target { "met" } else { "MISSED" }));
        self.rows.push([workload.into(), ours, against, shown, verdict.unwrap_or_default()]);
    }

    /// `reason` comes before the megabytes that are allowed.
    pub(crate) fn add_memory(&mut self, workload: &str, ours: f64, reason: &str, allowed: f64) {
        let against = format!("{reason}{allowed:.0} MB");
        self.add(workload, format!("{ours:.0} MB"), against, Some(allowed / ours), Some(1.0));
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heading = ["Workload", "life", "Against", "Ratio", "Target"].map(String::from);
        let widths = [0, 1, 2, 3, 4]
            .map(|i| self.rows.iter().chain([&heading]).map(|row| row[i].len()).max().unwrap_or(0));
        for row in [&heading, &widths.map(|width| "-".repeat(width))].into_iter().chain(&self.rows) {
            row.iter().zip(widths).try_for_each(|(cell, width)| write!(f, "| {cell:<width$} "))?;
            writeln!(f, "|")?;
        }
        Ok(())
    }
}
