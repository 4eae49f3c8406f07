//! `cargo xtask dist`: a release archive of both programs and the page, with its checksum.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};
use clap::{Arg, ArgMatches, value_parser};
use life_formats::write_atomically;
use sha2::{Digest, Sha256};

use crate::archive::{Entry, Kind};
use crate::workspace::{cargo, execute, output_of, release_program, root, target_folder};
use crate::{licences, web};

const PACKAGES: [&str; 2] = ["life-cli", "life-window"];
const PAGE: &str = "life.html";

/// Files that `life` prints, and the arguments that make it print them.
const GENERATED: [(&str, &str); 6] = [
    ("man/man1/life.1", "man --lang en"),
    ("man/fr/man1/life.1", "man --lang fr"),
    ("completions/life.bash", "completions bash --lang en"),
    ("completions/_life", "completions zsh --lang en"),
    ("completions/life.fish", "completions fish --lang en"),
    ("completions/life.ps1", "completions powershell --lang en"),
];

pub(crate) fn definition() -> clap::Command {
    let page = Arg::new("page")
        .long("page")
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .help("A page that `cargo xtask web` has built already");
    clap::Command::new("dist")
        .about("Makes a release archive of both programs and the page in target/dist")
        .arg(page)
}

pub(crate) fn run(matches: &ArgMatches) -> Result<()> {
    let page = page(matches)?;
    execute(cargo("build --release --locked").args(PACKAGES.map(|name| format!("--package={name}"))))?;
    let mut entries = vec![Entry::new(PAGE, page.clone())];
    entries.extend(programs()?);
    entries.extend(documents()?);
    entries.extend(credits()?);

    let name = format!("life-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let archive = Kind::NATIVE.pack(&name, &entries)?;
    let file = format!("{name}.{}", Kind::NATIVE.extension());
    publish(PAGE, &page)?;
    println!("{}", publish(&file, &archive)?.display());
    Ok(())
}

/// The page that was given, or else one built now.
fn page(matches: &ArgMatches) -> Result<Vec<u8>> {
    let given = matches.get_one::<PathBuf>("page");
    let file = given.cloned().unwrap_or_else(web::default_page);
    if given.is_none() {
        web::build(&file)?;
    }
    fs::read(&file).with_context(|| format!("cannot read {}", file.display()))
}

fn programs() -> Result<Vec<Entry>> {
    let entry = |name| Entry::of_file(&format!("{name}{EXE_SUFFIX}"), &release_program(name));
    Ok(vec![entry("life")?.executable(), entry("life-window")?.executable()])
}

fn documents() -> Result<Vec<Entry>> {
    let mut entries = Entry::of_folder("docs", &root().join("docs"))?;
    for file in ["README.md", "LICENSE"] {
        entries.push(Entry::of_file(file, &root().join(file))?);
    }
    for (file, arguments) in GENERATED {
        let text = output_of(Command::new(release_program("life")).args(arguments.split(' ')))?;
        entries.push(Entry::new(file, text));
    }
    Ok(entries)
}

fn credits() -> Result<Vec<Entry>> {
    let dependencies = licences::dependencies(&PACKAGES, None)?;
    let mut entries = vec![Entry::new("licences/index.tsv", licences::index(&dependencies))];
    for dependency in &dependencies {
        for file in &dependency.licence_files {
            let name = file.file_name().unwrap_or_default().display();
            entries.push(Entry::of_file(&format!("licences/{}/{name}", dependency.title), file)?);
        }
    }
    Ok(entries)
}

/// Leaves a file in target/dist, beside its checksum.
fn publish(name: &str, content: &[u8]) -> Result<PathBuf> {
    let folder = target_folder().join("dist");
    fs::create_dir_all(&folder)?;
    let path = folder.join(name);
    write_atomically(&path, content)?;
    let checksum = format!("{:x}  {name}\n", Sha256::digest(content));
    write_atomically(folder.join(format!("{name}.sha256")), checksum.as_bytes())?;
    Ok(path)
}
