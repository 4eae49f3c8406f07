//! What every workload is measured with.

use crate::measure::Length;
use crate::peers::Peers;
use crate::table::Table;

pub(crate) struct Bench {
    pub(crate) peers: Peers,
    pub(crate) length: Length,
    pub(crate) table: Table,
    /// How many alternating pairs each ratio is the median of.
    pub(crate) rounds: usize,
    /// Whether to time the forced engines too.
    pub(crate) engines: bool,
    pub(crate) only: String,
    pub(crate) scratch: tempfile::TempDir,
}

impl Bench {
    /// The pairs for a ratio of two short measures, which vary more.
    pub(crate) fn quick_rounds(&self) -> usize {
        if self.length == Length::Long { 2 * self.rounds + 1 } else { self.rounds }
    }

    /// Whether to run a workload, which is then announced.
    pub(crate) fn begin(&self, workload: &str) -> bool {
        let wanted = workload.contains(&self.only);
        if wanted {
            eprintln!("measuring {workload}");
        }
        wanted
    }
}
