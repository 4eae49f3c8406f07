//! Holds the source to the invariants of docs/architecture.md.

mod imports;

use std::path::{Path, PathBuf};

use crate::imports::{Crate, Module};

const CRATES: [&str; 12] = [
    "crates/life-cli",
    "crates/life-core",
    "crates/life-formats",
    "crates/life-gui",
    "crates/life-native",
    "crates/life-web",
    "crates/life-window",
    "crates/life-workbench",
    "patterns",
    "xtask",
    "xtask/bench",
    "xtask/page",
];

const FILES: &[&str] = &["std::fs", "File::", "tempfile"];
const CLOCKS: &[&str] = &["Instant", "SystemTime"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// The file of a module, from the repository's root.
fn file_of(folder: &str, module: &Module) -> String {
    let names = match module.join("/").as_str() {
        "" => ["lib.rs".into(), "main.rs".into()],
        path => [format!("{path}.rs"), format!("{path}/mod.rs")],
    };
    let mut files = names.into_iter().map(|name| format!("{folder}/src/{name}"));
    files.find(|file| root().join(file).is_file()).unwrap()
}

fn read(file: &str) -> String {
    std::fs::read_to_string(root().join(file)).unwrap()
}

fn load(folder: &str) -> Crate {
    Crate::read(&|module| read(&file_of(folder, module)))
}

/// The files whose code has one of `words`, outside comments and tests.
fn files_with(folders: &[&str], words: &[&str]) -> Vec<String> {
    let has_one = |file: &String| {
        let source = read(file);
        let lines: Vec<&str> = source.lines().collect();
        let tests = lines.iter().position(|&line| line == "mod tests {").unwrap_or(lines.len());
        let mut code = lines[..tests].iter().filter(|line| !line.trim_start().starts_with("//"));
        code.any(|line| words.iter().any(|word| line.contains(word)))
    };
    let files_of =
        |folder: &&str| load(folder).modules().map(|module| file_of(folder, module)).collect::<Vec<_>>();
    folders.iter().flat_map(files_of).filter(has_one).collect()
}

#[track_caller]
fn assert_confined(files: Vec<String>, to: &str) {
    assert!(!files.is_empty() && files.iter().all(|file| file.starts_with(to)), "{files:#?}");
}

#[test]
fn there_is_no_import_circle() {
    let circles = CRATES.map(|folder| (folder, load(folder).circles()));
    let circles: Vec<_> = circles.iter().filter(|(_, links)| !links.is_empty()).collect();
    assert!(circles.is_empty(), "{circles:?}");
}

#[test]
fn no_format_knows_another_and_no_engine_does() {
    let engines = files_with(&["crates/life-core"], &["impl Algorithm for"]);
    let engines: Vec<&str> = engines.iter().filter_map(|file| file.split('/').nth(4)).collect();
    for (folder, parent, members) in
        [("crates/life-formats", "formats", None), ("crates/life-core", "engine", Some(&engines))]
    {
        let member = |module: &Module| match &module[..] {
            [first, name, ..]
                if first == parent && members.is_none_or(|all| all.contains(&name.as_str())) =>
            {
                Some(name.clone())
            }
            _ => None,
        };
        let uses = load(folder).uses();
        assert!(uses.iter().any(|(user, _)| member(user).is_some()));
        for (user, used) in uses {
            assert!(member(&user).zip(member(&used)).is_none_or(|(a, b)| a == b), "{user:?} uses {used:?}");
        }
    }
}

#[test]
fn the_policy_uses_nothing_of_the_crate() {
    let policy: Module = vec!["engine".into(), "policy".into()];
    let core = load("crates/life-core");
    assert!(core.modules().any(|module| *module == policy));
    let leaves_it = |(user, used): &(Module, Module)| user.starts_with(&policy) && !used.starts_with(&policy);
    assert_eq!(core.uses().into_iter().find(leaves_it), None);
}

#[test]
fn the_workbench_the_gui_and_the_page_reach_nothing_outside() {
    let through_formats =
        ["Document::open", ".save_to(", "Destination", "life_formats::load", "life_formats::dump"];
    let outside = [
        FILES,
        CLOCKS,
        &through_formats,
        &["thread", "std::env", "std::process", "stdin", "stdout", "println", "clap"],
    ]
    .concat();
    assert_eq!(
        files_with(&["crates/life-workbench", "crates/life-gui", "crates/life-web"], &outside),
        [""; 0]
    );
}

#[test]
fn the_libraries_read_no_clock_and_touch_the_disk_in_one_folder() {
    let libraries = ["crates/life-core", "crates/life-formats", "patterns"];
    assert_eq!(files_with(&libraries, CLOCKS), [""; 0]);
    assert_confined(files_with(&libraries, FILES), "crates/life-formats/src/disk/");
}

#[test]
fn the_workbench_is_implemented_in_one_file() {
    let files = files_with(&["crates/life-workbench"], &["impl Workbench", "&mut Workbench"]);
    assert_confined(files, "crates/life-workbench/src/workbench.rs");
}

#[test]
fn commands_see_no_raw_arguments_and_build_no_json_by_hand() {
    let programs = ["crates/life-cli", "crates/life-native", "crates/life-window"];
    assert_confined(files_with(&programs, &["ArgMatches", "json!"]), "crates/life-native/src/arguments/");
}

#[test]
fn the_page_names_every_file_with_unsafe_code() {
    let page = read("docs/architecture.md");
    let invariant = page.split("\n- ").find(|item| item.starts_with("`unsafe`")).unwrap();
    for file in files_with(&CRATES, &["unsafe_code"]) {
        assert!(invariant.contains(file.rsplit('/').next().unwrap()), "{file}");
    }
}

#[test]
fn the_files_that_the_page_names_exist() {
    let page = read("docs/architecture.md");
    let quoted = page.split('`').skip(1).step_by(2);
    let paths: Vec<&str> = quoted.filter(|text| text.starts_with("life-") && text.contains('/')).collect();
    assert!(paths.len() > 10);
    for path in paths {
        assert!(root().join("crates").join(path).exists(), "{path}");
    }
}
