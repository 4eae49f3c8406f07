//! The other programs, where they are installed.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use clap::ArgMatches;

use crate::measure::{Finished, finish};

/// Only loading and the jump are timed: not Python's start, nor lifelib's compilation.
const LIFELIB: &str = "
import sys, time, lifelib
tree = lifelib.load_rules('b3s23').lifetree(n_layers=1, memory=4000)
start = time.perf_counter()
pattern = tree.load(sys.argv[1]).advance(int(sys.argv[2]))
print(time.perf_counter() - start, pattern.population)
";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Peer {
    QuickLife,
    HashLife,
    Lifelib,
}

pub(crate) struct Peers {
    pub(crate) yardstick: Option<PathBuf>,
    pub(crate) golly: bool,
    patterns: Option<PathBuf>,
    python: Option<PathBuf>,
    pub(crate) missing: Vec<&'static str>,
}

impl Peers {
    pub(crate) fn find(matches: &ArgMatches, scratch: &Path) -> Result<Peers> {
        let path = |name| {
            matches
                .get_one::<PathBuf>(name)
                .cloned()
                .filter(|_| name == "yardstick" || !matches.get_flag("no-peers"))
        };
        let mut yardstick = path("yardstick");
        if let Some(source) = yardstick.take_if(|path| path.extension().is_some_and(|it| it == "c")) {
            let program = scratch.join("yardstick");
            finish(Command::new("cc").args(["-O3", "-march=native", "-o"]).args([&program, &source]))
                .context("cannot build the yardstick")?;
            yardstick = Some(program);
        }
        let golly = !matches.get_flag("no-peers") && Command::new("bgolly").output().is_ok();
        let patterns = path("golly-patterns").filter(|folder| folder.is_dir());
        let python = path("python")
            .filter(|python| finish(Command::new(python).args(["-c", "import lifelib"])).is_ok());
        let absent = [
            (yardstick.is_none(), "the yardstick (give --yardstick PATH)"),
            (!golly, "bgolly (install Golly)"),
            (patterns.is_none(), "Golly's patterns (give --golly-patterns PATH)"),
            (python.is_none(), "lifelib (pip install python-lifelib, or give --python PATH)"),
        ];
        Ok(Peers {
            yardstick,
            golly,
            patterns,
            python,
            missing: absent.iter().filter(|it| it.0).map(|it| it.1).collect(),
        })
    }

    /// A file of Golly's collection, if it is there.
    pub(crate) fn pattern(&self, path: &str) -> Option<PathBuf> {
        self.patterns.as_ref().map(|folder| folder.join(path)).filter(|file| file.exists())
    }

    pub(crate) fn has(&self, peer: Peer) -> bool {
        if peer == Peer::Lifelib { self.python.is_some() } else { self.golly }
    }

    /// The run, and the population that it reports.
    pub(crate) fn run(&self, peer: Peer, file: &Path, generations: u128) -> Result<(Finished, u128)> {
        let count = generations.to_string();
        if let (Peer::Lifelib, Some(python)) = (peer, &self.python) {
            let run = finish(Command::new(python).args(["-c", LIFELIB]).arg(file).arg(count))?;
            let (seconds, population) = run
                .stdout
                .lines()
                .last()
                .and_then(|line| line.split_once(' '))
                .context("lifelib printed no result")?;
            let (seconds, population) = (seconds.parse()?, population.parse()?);
            return Ok((Finished { seconds, ..run }, population));
        }
        let step = generations.max(1).to_string();
        let run = finish(
            Command::new("bgolly")
                .args(["-a", &format!("{peer:?}"), "-M", "4000", "-m", &count, "-i", &step])
                .arg(file),
        )?;
        let population = run
            .stdout
            .lines()
            .last()
            .and_then(|line| line.rsplit(' ').next())
            .context("bgolly printed no result")?;
        let population =
            population.replace(',', "").parse().with_context(|| format!("bgolly printed {population}"))?;
        Ok((run, population))
    }
}
