//! The licences of the crates and the fonts that the programs and the page are built from.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::workspace::{cargo, output_of};

/// Someone else's crate or font, linked into a program.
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

    /// The font in `egui-phosphor`, which comes with its own licence but not with the font's.
    fn phosphor_icons() -> Dependency {
        Dependency {
            title: "Phosphor Icons".into(),
            licence_files: Vec::new(),
            licence: "MIT".into(),
            repository: "https://github.com/phosphor-icons/web".into(),
        }
    }

    /// The font in `noto-sans-mono-bitmap`, likewise.
    fn noto_sans_mono() -> Dependency {
        Dependency {
            title: "Noto Sans Mono".into(),
            licence_files: Vec::new(),
            licence: "OFL-1.1".into(),
            repository: "https://github.com/notofonts/latin-greek-cyrillic".into(),
        }
    }
}

/// What is linked into `packages`, when they are built for `target` or else for this system.
pub(crate) fn dependencies(packages: &[&str], target: Option<&str>) -> Result<Vec<Dependency>> {
    let mut tree = cargo("tree --locked --edges normal,no-proc-macro --prefix none");
    tree.args(packages.iter().map(|package| format!("--package={package}")));
    tree.args(target.map(|target| format!("--target={target}")));
    let tree = output_of(&mut tree)?;
    let linked: HashSet<(&str, &str)> = tree.lines().filter_map(name_and_version).collect();
    let is_linked = |package: &&Value| {
        let [name, version] = ["name", "version"].map(|key| package[key].as_str().unwrap_or_default());
        linked.contains(&(name, version))
    };
    let metadata = output_of(&mut cargo("metadata --locked --format-version 1"))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let known = metadata["packages"].as_array().context("cargo lists no packages")?;
    let of_others = known.iter().filter(|package| !package["source"].is_null());
    let crates = of_others.filter(is_linked).map(Dependency::described_by);
    let has = |wanted: &str| linked.iter().any(|&(name, _)| name == wanted);
    let icons = has("egui-phosphor").then(Dependency::phosphor_icons);
    let letters = has("noto-sans-mono-bitmap").then(Dependency::noto_sans_mono);
    Ok(crates.chain(icons).chain(letters).collect())
}

/// Reads a line of `cargo tree`, such as `egui v0.34.3 (*)`.
fn name_and_version(line: &str) -> Option<(&str, &str)> {
    let mut words = line.split(' ');
    Some((words.next()?, words.next()?.strip_prefix('v')?))
}

/// A line for each crate. Some, such as egui, name their licence but come without its text.
pub(crate) fn index(dependencies: &[Dependency]) -> String {
    let line = |it: &Dependency| format!("{}\t{}\t{}\n", it.title, it.licence, it.repository);
    dependencies.iter().map(line).collect()
}

/// The credits and then the licences, as one plain text.
pub(crate) fn notices(dependencies: &[Dependency]) -> Result<String> {
    let mut notices = String::from("This program includes the following crates and fonts.\n\n");
    for Dependency { title, licence, repository, .. } in dependencies {
        notices += format!("{title}: {licence} {repository}").trim_end();
        notices += "\n";
    }
    let rule = "=".repeat(80);
    for Licence { text, sources } in distinct_licences(dependencies)? {
        notices += &format!("\n{rule}\n{}\n{rule}\n\n{text}\n", sources.join("\n"));
    }
    Ok(notices)
}

/// A text, and the files that hold it.
struct Licence {
    text: String,
    sources: Vec<String>,
}

/// Texts that differ only in their spacing count as one.
fn distinct_licences(dependencies: &[Dependency]) -> Result<Vec<Licence>> {
    let mut licences: Vec<Licence> = Vec::new();
    for dependency in dependencies {
        for file in &dependency.licence_files {
            let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
            let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").trim_end().to_owned();
            let source = format!("{}: {}", dependency.title, file.file_name().unwrap_or_default().display());
            match licences.iter_mut().find(|known| known.text.split_whitespace().eq(text.split_whitespace()))
            {
                Some(known) => known.sources.push(source),
                None => licences.push(Licence { text, sources: vec![source] }),
            }
        }
    }
    Ok(licences)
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

    /// A crate in a folder of its own under `parent`, with these files.
    fn unpacked(parent: &Path, name: &str, files: &[(&str, &str)]) -> Dependency {
        let folder = parent.join(name);
        fs::create_dir_all(folder.join("fonts")).unwrap();
        for (file, text) in files {
            fs::write(folder.join(file), text).unwrap();
        }
        Dependency::described_by(&serde_json::json!({
            "name": name,
            "version": "1.2.3",
            "license": "MIT OR Apache-2.0",
            "repository": format!("https://example.org/{name}"),
            "manifest_path": folder.join("Cargo.toml"),
        }))
    }

    #[test]
    fn a_crate_that_comes_without_a_text_is_still_credited() {
        let folder = tempfile::tempdir().unwrap();
        let bare = [unpacked(folder.path(), "bare", &[])];
        assert!(bare[0].licence_files.is_empty());
        assert_eq!(index(&bare), "bare-1.2.3\tMIT OR Apache-2.0\thttps://example.org/bare\n");
        assert!(notices(&bare).unwrap().contains("bare-1.2.3: MIT OR Apache-2.0 https://example.org/bare\n"));
    }

    #[test]
    fn the_notices_give_each_text_once_under_all_who_use_it() {
        let folder = tempfile::tempdir().unwrap();
        let one = unpacked(folder.path(), "one", &[("LICENSE", "Use it freely.\n"), ("README", "Hello")]);
        let files = [("COPYING", "  Use it\r\nfreely."), ("fonts/OFL.txt", "Share the font.")];
        let notices = notices(&[one, unpacked(folder.path(), "two", &files)]).unwrap();
        assert_eq!(notices.matches("freely").count(), 1, "{notices}");
        assert!(notices.contains("one-1.2.3: LICENSE\ntwo-1.2.3: COPYING\n"), "{notices}");
        assert!(notices.contains("Share the font."), "{notices}");
        assert!(!notices.contains("Hello"), "{notices}");
    }
}
