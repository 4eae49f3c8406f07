//! Loading a file and making one jump, timed as whole programs.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::measure::{Finished, finish, life};
use crate::peers::{Peer, Peers};

/// lifelib may count modulo this prime.
const LIFELIB_MODULUS: u128 = 1_000_000_007;

pub(crate) struct Jump {
    pub(crate) name: String,
    pub(crate) file: PathBuf,
    pub(crate) generations: u128,
    pub(crate) population: u128,
}

/// `options` are those of `life run`.
pub(crate) fn run_life(file: &Path, generations: u128, options: &str) -> Result<Finished> {
    finish(life(&format!("run --json --memory 4G {options} -g {generations}"))?.arg(file))
}

impl Jump {
    pub(crate) fn run(&self, options: &str) -> Result<Finished> {
        let run = run_life(&self.file, self.generations, options)?;
        ensure!(run.population()? == self.population, "wrong population for {} {options}", self.name);
        Ok(run)
    }

    /// `file` holds the same pattern, in a format that the peer reads.
    pub(crate) fn run_peer(&self, peers: &Peers, peer: Peer, file: &Path) -> Result<Finished> {
        let (run, population) = peers.run(peer, file, self.generations)?;
        ensure!(
            population % LIFELIB_MODULUS == self.population % LIFELIB_MODULUS,
            "{peer:?} disagrees on {}",
            self.name
        );
        Ok(run)
    }
}
