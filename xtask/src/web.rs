//! `cargo xtask web`: has `life-page` build the browser version, as one HTML file.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Arg, ArgMatches, value_parser};
use life_formats::write_atomically;

use crate::workspace::{cargo, execute, target_folder};
use crate::{licences, targets};

pub(crate) fn definition() -> clap::Command {
    let out = Arg::new("out")
        .long("out")
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .help("By default, target/web/life.html");
    clap::Command::new("web").about("Builds the browser version, as one HTML file").arg(out)
}

pub(crate) fn run(matches: &ArgMatches) -> Result<()> {
    let page = matches.get_one::<PathBuf>("out").cloned().unwrap_or_else(default_page);
    build(&page)?;
    let size = fs::metadata(&page).with_context(|| format!("cannot read {}", page.display()))?.len();
    println!("{} ({} KiB)", page.display(), size.div_ceil(1024));
    Ok(())
}

pub(crate) fn default_page() -> PathBuf {
    target_folder().join("web").join("life.html")
}

pub(crate) fn build(page: &Path) -> Result<()> {
    targets::require(targets::WEB)?;
    // Cargo runs in the workspace's folder, not in the user's.
    let page = std::path::absolute(page)?;
    create_folder_of(&page)?;
    let notices = write_notices()?;
    execute(cargo("run --quiet --locked --package life-page --").arg(page).arg(notices))
}

/// The page travels alone, so it carries its own credits.
fn write_notices() -> Result<PathBuf> {
    let notices = licences::notices(&licences::dependencies(&["life-web"], Some(targets::WEB))?)?;
    let file = target_folder().join("web").join("notices.txt");
    create_folder_of(&file)?;
    write_atomically(&file, notices.as_bytes())?;
    Ok(file)
}

fn create_folder_of(file: &Path) -> Result<()> {
    let folder = file.parent().unwrap_or(file);
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
}
