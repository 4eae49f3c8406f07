//! The `life` program, from outside.

mod analysis;
#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod grading;
mod images;
mod inserts;
mod labels;
mod notes;
#[cfg(unix)]
mod programs;
mod rules;
#[cfg(unix)]
mod saving;
mod search;
mod sheets;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod stress;
#[cfg(unix)]
mod terminal;
mod words;
mod worlds;

use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const LIFE: &str = env!("CARGO_BIN_EXE_life");

/// An empty folder to run the program in.
struct Desk(TempDir);

impl Desk {
    fn new() -> Desk {
        Desk(tempfile::tempdir().unwrap())
    }

    fn with(self, name: &str, contents: &str) -> Desk {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
        self
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0).env("LC_ALL", "C").env_remove("LANGUAGE");
        command
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(LIFE);
        command.args(arguments.split_whitespace());
        command
    }

    /// A shell line in which `life` is the program.
    #[cfg(unix)]
    fn shell(&self, line: &str) -> Output {
        let folder = std::path::Path::new(LIFE).parent().unwrap().display();
        let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
        self.program("sh").env("PATH", path).args(["-c", line]).output().unwrap()
    }

    #[track_caller]
    fn stdout(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{arguments}: {}", text(&output.stderr));
        text(&output.stdout)
    }

    #[track_caller]
    fn json(&self, arguments: &str) -> Value {
        json(&self.command(arguments).arg("--json").output().unwrap())
    }

    #[track_caller]
    fn error(&self, arguments: &str) -> String {
        error(&self.command(arguments).output().unwrap())
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.into()).unwrap()
}

#[track_caller]
fn json(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

#[track_caller]
fn error(output: &Output) -> String {
    assert!(output.status.code() == Some(2) && output.stdout.is_empty(), "{output:?}");
    text(&output.stderr)
}
