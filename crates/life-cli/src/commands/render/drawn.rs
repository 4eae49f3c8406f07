//! The report of `life render`.

use std::path::PathBuf;

use life_core::{printable, tr};
use life_workbench::Problem;
use serde::Serialize;

use crate::commands::subcommand::Report;
use crate::console::Console;

#[derive(Serialize)]
pub(in crate::commands) struct Drawn {
    pub(super) width: u32,
    pub(super) height: u32,
    pub(super) frames: u32,
    #[serde(skip)]
    pub(super) path: PathBuf,
    #[serde(skip)]
    pub(super) key: Option<PathBuf>,
}

impl Report for Drawn {
    fn tell(&self, console: Console) -> Result<(), Problem> {
        let Drawn { width, height, frames, path, key } = self;
        let name = printable(&path.to_string_lossy());
        let mut lines = vec![tr!(
            console.lang,
            "{name}: {width}x{height} pixels, frames: {frames}",
            "{name} : {width}x{height} pixels, images : {frames}"
        )];
        if let Some(key) = key {
            let key = printable(&key.to_string_lossy());
            lines.push(tr!(console.lang, "{key}: the answer key", "{key} : le corrigé"));
        }
        console.print_lines(&lines)
    }
}
