//! `cargo xtask cross`: type-checks and lints both programs for Windows and macOS, from Linux,
//! and the page for WebAssembly.
//!
//! Nothing is linked or run. The C and assembly of psm, stacker and minifb would need each system's
//! own tools, and no type depends on them, so their build scripts get tools that do nothing. Cargo
//! cannot skip those scripts, which have no `links` key, and they panic under `CC_FORCE_DISABLE`.

use anyhow::Result;

use crate::targets;
use crate::workspace::{cargo, execute, root};

const PROGRAMS: &str = "--package life-cli --package life-window --all-targets";
/// Each with what is built for it.
const TARGETS: [(&str, &str); 3] = [
    ("x86_64-pc-windows-msvc", PROGRAMS),
    ("aarch64-apple-darwin", PROGRAMS),
    (targets::WEB, "--package life-web"),
];

pub(crate) fn definition() -> clap::Command {
    clap::Command::new("cross").about("Type-checks and lints the source for Windows, macOS and WebAssembly")
}

pub(crate) fn run() -> Result<()> {
    TARGETS.into_iter().try_for_each(|(target, _)| targets::require(target))?;
    for (target, packages) in TARGETS {
        let step = format!("clippy --locked {packages} --target {target} -- --deny warnings");
        eprintln!("cargo {step}");
        let archiver = root().join("xtask/src/empty-archive.sh");
        execute(cargo(&step).env("TARGET_CC", "true").env("TARGET_AR", archiver))?;
    }
    Ok(())
}
