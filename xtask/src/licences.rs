//! The licences of the crates and the fonts that the two programs are built from.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::workspace::cargo;

/// Someone else's crate, linked into one of the programs.
pub(crate) struct Dependency {
    /// Its name and version.
    pub(crate) title: String,
    /// The texts that it comes with, which may be none.
    pub(crate) licence_files: Vec<PathBuf>,
    licence: String,
    repository: String,
}

impl Dependency {
    fn described_by(package: &Value) -> Dependency {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let folder = Path::new(field("manifest_path")).with_file_name("");
        let own = listing(&folder).filter(|file| is_licence(file));
        let of_fonts =
            listing(&folder.join("fonts")).filter(|file| file.extension().is_some_and(|it| it == "txt"));
        let mut licence_files: Vec<PathBuf> = own.chain(of_fonts).collect();
        licence_files.sort();
        Dependency {
            title: format!("{}-{}", field("name"), field("version")),
            licence_files,
            licence: field("license").into(),
            repository: field("repository").into(),
        }
    }
}

pub(crate) fn dependencies() -> Result<Vec<Dependency>> {
    let linked =
        output_of("tree --locked --edges normal --prefix none --package life-cli --package life-window")?;
    let is_linked = |package: &&Value| {
        let [name, version] = ["name", "version"].map(|key| package[key].as_str().unwrap_or_default());
        linked.lines().any(|line| line.starts_with(&format!("{name} v{version}")))
    };
    let metadata: Value = serde_json::from_str(&output_of("metadata --locked --format-version 1")?)?;
    let packages = metadata["packages"].as_array().context("cargo lists no packages")?;
    let of_others = packages.iter().filter(|package| !package["source"].is_null());
    Ok(of_others.filter(is_linked).map(Dependency::described_by).collect())
}

/// A line for each crate. Some, such as egui, name their licence but come without its text.
pub(crate) fn index(dependencies: &[Dependency]) -> String {
    let line = |it: &Dependency| format!("{}\t{}\t{}\n", it.title, it.licence, it.repository);
    dependencies.iter().map(line).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crate_that_comes_without_a_text_is_still_credited() {
        let folder = tempfile::tempdir().unwrap();
        let bare = Dependency::described_by(&serde_json::json!({
            "name": "bare",
            "version": "1.2.3",
            "license": "MIT OR Apache-2.0",
            "repository": "https://example.org/bare",
            "manifest_path": folder.path().join("Cargo.toml"),
        }));
        assert!(bare.licence_files.is_empty());
        assert_eq!(index(&[bare]), "bare-1.2.3\tMIT OR Apache-2.0\thttps://example.org/bare\n");
    }
}
