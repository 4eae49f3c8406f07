//! The systems that the Rust in use can build for.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::workspace::{output_of, root};

pub(crate) const WEB: &str = "wasm32-unknown-unknown";

/// Fails, and says what to install, unless the target's standard library is there.
pub(crate) fn require(target: &str) -> Result<()> {
    let folder = ask_rustc(&["--print", "target-libdir", "--target", target])?;
    ensure!(
        holds_standard_library(Path::new(&folder)),
        "the standard library for {target} is not installed\n\
         Add it with `rustup target add {target}`.\n\
         Without rustup, install conda-forge's `rust-std-{target}` with the `rust` of the same version."
    );
    Ok(())
}

fn ask_rustc(arguments: &[&str]) -> Result<String> {
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    let answer = output_of(rustc.current_dir(root()).args(arguments))?;
    Ok(answer.trim_end().into())
}

/// rustc names the folder whether or not anything is in it.
fn holds_standard_library(folder: &Path) -> bool {
    let mut files = folder.read_dir().into_iter().flatten().flatten();
    files.any(|file| file.file_name().to_string_lossy().starts_with("libstd-"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_host_is_installed() {
        require(&ask_rustc(&["--print", "host-tuple"]).unwrap()).unwrap();
    }

    #[test]
    fn a_missing_target_comes_with_both_ways_to_add_it() {
        // rustc knows this target, but no library is published for it.
        let message = require("i686-unknown-haiku").unwrap_err().to_string();
        assert!(message.contains("`rustup target add i686-unknown-haiku`"), "{message}");
        assert!(message.contains("conda-forge's `rust-std-i686-unknown-haiku`"), "{message}");
        assert!(message.contains("`rust` of the same version"), "{message}");
    }
}
