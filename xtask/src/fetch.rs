//! `cargo xtask fetch`: downloads patterns from LifeWiki into a folder that both programs search.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use clap::{Arg, ArgAction, ArgMatches, value_parser};
use life_core::{excerpt, printable};
use life_formats::{Document, write_atomically};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const MAX_PATTERN: u64 = 128 << 20;
const MAX_ARCHIVE: u64 = 512 << 20;
const MAX_UNPACKED: u64 = 2 << 30;
const MAX_ENTRIES: usize = 100_000;
/// What a name cannot hold as it is in a URL.
const RESERVED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'.').remove(b'_').remove(b'-').remove(b'+').remove(b',');

pub(crate) fn definition() -> clap::Command {
    clap::Command::new("fetch").about("Downloads patterns from LifeWiki").args([
        Arg::new("names")
            .value_name("NAME")
            .num_args(1..)
            .required_unless_present("all")
            .help("Such as gosperglidergun"),
        Arg::new("all")
            .long("all")
            .action(ArgAction::SetTrue)
            .conflicts_with("names")
            .help("The whole collection, from all.zip"),
        Arg::new("base-url")
            .long("base-url")
            .value_name("URL")
            .default_value("https://conwaylife.com/patterns")
            .help("Where the files are"),
        Arg::new("into")
            .long("into")
            .value_name("FOLDER")
            .value_parser(value_parser!(PathBuf))
            .help("By default, downloads in the workspace"),
    ])
}

pub(crate) fn run(matches: &ArgMatches) -> Result<()> {
    // This fails only if a provider is installed already.
    #[allow(
        deprecated,
        reason = "the other takes minutes to build, and public files need no post-quantum secrecy"
    )]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let base = matches.get_one::<String>("base-url").map_or("", |url| url.trim_end_matches('/'));
    let folder = matches
        .get_one::<PathBuf>("into")
        .cloned()
        .unwrap_or_else(|| crate::workspace::root().join("downloads"));
    std::fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    if matches.get_flag("all") {
        return unpack(download(&format!("{base}/all.zip"), MAX_ARCHIVE)?, &folder);
    }
    let mut failures = 0;
    for name in matches.get_many::<String>("names").into_iter().flatten() {
        let file = format!("{}.rle", name.strip_suffix(".rle").unwrap_or(name));
        let fetch = || {
            ensure!(is_plain_name(&file), "this is not a plain file name");
            save(
                &download(&format!("{base}/{}", utf8_percent_encode(&file, RESERVED)), MAX_PATTERN)?,
                &folder.join(&file),
            )
        };
        match fetch() {
            Ok(()) => println!("{}", folder.join(&file).display()),
            Err(error) => {
                eprintln!("{}: {error:#}", excerpt(name));
                failures += 1;
            }
        }
    }
    ensure!(failures == 0, "patterns not saved: {failures}");
    Ok(())
}

/// A name that is one ordinary file in any folder, on any system.
fn is_plain_name(name: &str) -> bool {
    !name.starts_with(['.', ' '])
        && name.len() < 200
        && !name.contains(['/', '\\', ':', '*', '?', '"', '<', '>', '|'])
        && printable(name) == name
}

fn download(url: &str, limit: u64) -> Result<Vec<u8>> {
    let config = ureq::Agent::config_builder()
        .timeout_connect(Some(Duration::from_secs(20)))
        .timeout_global(Some(Duration::from_secs(1800)));
    let agent: ureq::Agent = config.timeout_recv_response(Some(Duration::from_secs(60))).build().into();
    match agent
        .get(url)
        .call()
        .and_then(|mut response| response.body_mut().with_config().limit(limit).read_to_vec())
    {
        Ok(bytes) => Ok(bytes),
        Err(ureq::Error::StatusCode(404)) => bail!("{url} was not found (404)"),
        Err(ureq::Error::BodyExceedsLimit(_)) => bail!("{url} is larger than {} MiB", limit >> 20),
        Err(error) => bail!("the download of {url} failed: {}", printable(&error.to_string())),
    }
}

fn save(bytes: &[u8], path: &Path) -> Result<()> {
    // The message already holds its cause.
    Document::parse(bytes).map_err(|error| anyhow::anyhow!("{error}"))?;
    write_atomically(path, bytes).map_err(|error| anyhow::anyhow!("{error}"))
}

/// Saves each readable pattern under its own name, whatever folder the archive gives it.
fn unpack(bytes: Vec<u8>, folder: &Path) -> Result<()> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).context("all.zip is not a zip file")?;
    ensure!(archive.len() <= MAX_ENTRIES, "all.zip has more than {MAX_ENTRIES} entries");
    let mut saved = 0;
    let mut skipped = 0;
    let mut unpacked = 0;
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        let path = entry.name().to_owned();
        let is_enclosed = entry.enclosed_name().is_some() && entry.is_file();
        let name = path.rsplit('/').next().unwrap_or_default();
        if ![".rle", ".cells", ".mc", ".lif"].iter().any(|extension| name.ends_with(extension)) {
            continue;
        }
        let mut contents = Vec::new();
        unpacked +=
            entry.take(MAX_PATTERN + 1).read_to_end(&mut contents).with_context(|| excerpt(&path))? as u64;
        ensure!(unpacked <= MAX_UNPACKED, "all.zip unpacks to more than {} MiB", MAX_UNPACKED >> 20);
        let refusal = match () {
            _ if !is_enclosed || !is_plain_name(name) => Some("its name is not safe".into()),
            _ if contents.len() as u64 > MAX_PATTERN => Some("it is too large".into()),
            _ => Document::parse(&contents).err().map(|error| error.to_string()),
        };
        match refusal {
            Some(cause) => {
                eprintln!("skipped {}: {}", excerpt(&path), cause.lines().next().unwrap_or_default());
                skipped += 1;
            }
            None => {
                write_atomically(folder.join(name), &contents)?;
                saved += 1;
            }
        }
    }
    println!("{saved} saved in {}, {skipped} skipped", folder.display());
    ensure!(saved > 0, "all.zip holds no pattern");
    Ok(())
}
