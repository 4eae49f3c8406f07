//! `cargo xtask dist`: a release archive of both programs, with its checksum.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::process::Command;
use std::time::UNIX_EPOCH;

use anyhow::{Result, ensure};
use flate2::write::GzEncoder;
use life_formats::write_atomically;
use sha2::{Digest, Sha256};

use crate::licences;
use crate::workspace::{cargo, execute, release_program, root, target_folder};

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
    clap::Command::new("dist").about("Makes a release archive of both programs in target/dist")
}

pub(crate) fn run() -> Result<()> {
    execute(&mut cargo("build --release --locked --package life-cli --package life-window"))?;
    let name = format!("life-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), flate2::Compression::best()));
    archive.mode(tar::HeaderMode::Deterministic);
    for program in ["life", "life-window"] {
        archive.append_path_with_name(release_program(program), format!("{name}/{program}{EXE_SUFFIX}"))?;
    }
    for file in ["README.md", "LICENSE"] {
        archive.append_path_with_name(root().join(file), format!("{name}/{file}"))?;
    }
    archive.append_dir_all(format!("{name}/docs"), root().join("docs"))?;
    let built = fs::metadata(release_program("life"))?.modified()?.duration_since(UNIX_EPOCH)?;
    let dependencies = licences::dependencies(&["life-cli", "life-window"], None)?;
    for dependency in &dependencies {
        for file in &dependency.licence_files {
            let file_name = file.file_name().unwrap_or_default().to_string_lossy();
            archive
                .append_path_with_name(file, format!("{name}/licences/{}/{file_name}", dependency.title))?;
        }
    }
    let mut append_made = |file: &str, content: &[u8]| {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        header.set_mode(0o644);
        header.set_mtime(built.as_secs());
        archive.append_data(&mut header, format!("{name}/{file}"), content)
    };
    append_made("licences/index.tsv", licences::index(&dependencies).as_bytes())?;
    for (file, arguments) in GENERATED {
        let output = Command::new(release_program("life")).args(arguments.split(' ')).output()?;
        ensure!(output.status.success(), "life {arguments} failed");
        append_made(file, &output.stdout)?;
    }
    let bytes = archive.into_inner()?.finish()?;
    let folder = target_folder().join("dist");
    fs::create_dir_all(&folder)?;
    let path = folder.join(format!("{name}.tar.gz"));
    write_atomically(&path, &bytes)?;
    let checksum = format!("{:x}  {name}.tar.gz\n", Sha256::digest(&bytes));
    write_atomically(folder.join(format!("{name}.tar.gz.sha256")), checksum.as_bytes())?;
    println!("{}", path.display());
    Ok(())
}
