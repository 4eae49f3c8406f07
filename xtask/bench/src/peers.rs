//! The other programs, where they are installed.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use clap::ArgMatches;

use crate::measure::{Finished, Length, finish};

const YARDSTICK: &str = include_str!("../yardstick.c");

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
    LargerThanLife,
    RuleLoader,
    Lifelib,
}

pub(crate) struct Peers {
    pub(crate) yardstick: Option<PathBuf>,
    golly: Option<PathBuf>,
    patterns: Option<PathBuf>,
    python: Option<PathBuf>,
    pub(crate) apgsearch: Option<PathBuf>,
    pub(crate) missing: Vec<&'static str>,
}

fn compile(source: &Path, scratch: &Path) -> Result<PathBuf> {
    let program = scratch.join("yardstick");
    let cap = (life_native::is_capped() && cfg!(target_arch = "x86_64")).then_some("-mno-avx512f");
    finish(Command::new("cc").args(["-O3", "-march=native"]).args(cap).arg("-o").arg(&program).arg(source))
        .context("cannot build the yardstick")?;
    Ok(program)
}

/// The first line that a program prints.
fn first_line(command: &mut Command) -> Option<String> {
    Some(String::from_utf8_lossy(&command.output().ok()?.stdout).lines().next()?.to_owned())
}

impl Peers {
    pub(crate) fn find(matches: &ArgMatches, length: Length, scratch: &Path) -> Result<Peers> {
        let given = |name| matches.get_one::<PathBuf>(name).cloned();
        let path = |name| given(name).filter(|_| length == Length::Long && !matches.get_flag("no-peers"));
        let yardstick = match given("yardstick") {
            Some(source) if source.extension().is_some_and(|it| it == "c") => {
                Some(compile(&source, scratch)?)
            }
            Some(program) => Some(program),
            None if matches.get_flag("no-peers") => None,
            None => {
                let source = scratch.join("yardstick.c");
                std::fs::write(&source, YARDSTICK)?;
                compile(&source, scratch).ok()
            }
        };
        let golly = path("bgolly").filter(|program| Command::new(program).output().is_ok());
        let patterns = path("golly-patterns").filter(|folder| folder.is_dir());
        let python = path("python")
            .filter(|python| finish(Command::new(python).args(["-c", "import lifelib"])).is_ok());
        let apgsearch = path("apgsearch").map(std::path::absolute).transpose()?;
        let is_long = length == Length::Long;
        let absent = [
            (yardstick.is_none(), "the yardstick (it needs GCC or Clang as cc)"),
            (!is_long, "Golly and lifelib (give --long, which takes about ten minutes)"),
            (is_long && golly.is_none(), "bgolly (install Golly, or give --bgolly PATH)"),
            (is_long && patterns.is_none(), "Golly's patterns (give --golly-patterns PATH)"),
            (is_long && python.is_none(), "lifelib (pip install python-lifelib, or give --python PATH)"),
            (apgsearch.is_none(), "apgsearch (give --apgsearch PATH)"),
        ];
        Ok(Peers {
            yardstick,
            golly,
            patterns,
            python,
            apgsearch,
            missing: absent.iter().filter(|it| it.0).map(|it| it.1).collect(),
        })
    }

    /// Each peer that was found, with its version.
    pub(crate) fn versions(&self) -> Vec<String> {
        let compiler = self.yardstick.as_ref().and_then(|_| first_line(Command::new("cc").arg("--version")));
        // It starts with "This is bgolly 3.3 Copyright".
        let banner = self.golly.as_ref().and_then(|program| first_line(&mut Command::new(program)));
        let golly = banner.and_then(|banner| banner.split_whitespace().nth(3).map(str::to_owned));
        let query = "from importlib.metadata import version; print(version('python-lifelib'))";
        let lifelib =
            self.python.as_ref().and_then(|python| first_line(Command::new(python).args(["-c", query])));
        let versions = [("the yardstick, built by", compiler), ("bgolly", golly), ("lifelib", lifelib)];
        versions.into_iter().filter_map(|(name, version)| Some(format!("{name} {}", version?))).collect()
    }

    /// A file of Golly's collection, if it is there.
    pub(crate) fn pattern(&self, path: &str) -> Option<PathBuf> {
        self.patterns.as_ref().map(|folder| folder.join(path)).filter(|file| file.exists())
    }

    /// Golly's folder of rule files, if it is there.
    pub(crate) fn rules(&self) -> Option<PathBuf> {
        // bgolly puts a rule's name straight after it.
        self.pattern("../Rules/")
    }

    pub(crate) fn has(&self, peer: Peer) -> bool {
        if peer == Peer::Lifelib { self.python.is_some() } else { self.golly.is_some() }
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
            let seconds = seconds.parse()?;
            let population = population.parse()?;
            return Ok((Finished { seconds, ..run }, population));
        }
        let step = generations.max(1).to_string();
        let algorithm =
            if peer == Peer::LargerThanLife { "Larger than Life".into() } else { format!("{peer:?}") };
        let mut golly = Command::new(self.golly.as_ref().context("bgolly was not found")?);
        golly.args(["-a", &algorithm, "-M", "4000", "-m", &count, "-i", &step]);
        if let Some(rules) = self.rules() {
            golly.arg("-s").arg(rules);
        }
        let run = finish(golly.arg(file))?;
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
