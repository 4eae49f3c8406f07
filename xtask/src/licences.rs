//! The licences of the crates and the fonts that the two programs are built from.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::workspace::cargo;

/// Each file, with the name and version of its crate.
pub(crate) fn files() -> Result<Vec<(String, PathBuf)>> {
    let linked =
        output_of("tree --locked --edges normal --prefix none --package life-cli --package life-window")?;
    let metadata: serde_json::Value =
        serde_json::from_str(&output_of("metadata --locked --format-version 1")?)?;
    let mut files = Vec::new();
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let [name, version, manifest] =
            ["name", "version", "manifest_path"].map(|key| package[key].as_str().unwrap_or_default());
        if package["source"].is_null()
            || !linked.lines().any(|line| line.starts_with(&format!("{name} v{version}")))
        {
            continue;
        }
        let folder = Path::new(manifest).with_file_name("");
        let own = listing(&folder).filter(|file| is_licence(file));
        let of_fonts =
            listing(&folder.join("fonts")).filter(|file| file.extension().is_some_and(|it| it == "txt"));
        files.extend(own.chain(of_fonts).map(|file| (format!("{name}-{version}"), file)));
    }
    files.sort();
    Ok(files)
}

fn output_of(arguments: &str) -> Result<String> {
    let output = cargo(arguments).output()?;
    ensure!(output.status.success(), "cargo {arguments} failed");
    Ok(String::from_utf8(output.stdout)?)
}

fn listing(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).filter(|path| path.is_file())
}

fn is_licence(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    ["LICEN", "COPYRIGHT", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start))
}
