//! What every workload is measured with.

use crate::peers::Peers;
use crate::table::Table;

pub(crate) struct Bench {
    pub(crate) peers: Peers,
    pub(crate) table: Table,
    /// How many alternating pairs each ratio is the median of.
    pub(crate) rounds: usize,
    /// Whether to time the forced engines too.
    pub(crate) engines: bool,
    pub(crate) only: String,
    pub(crate) scratch: tempfile::TempDir,
}

impl Bench {
    /// Whether to run a workload, which is then announced.
    pub(crate) fn begin(&self, workload: &str) -> bool {
        let wanted = workload.contains(&self.only);
        if wanted {
            eprintln!("measuring {workload}");
        }
        wanted
    }
}
