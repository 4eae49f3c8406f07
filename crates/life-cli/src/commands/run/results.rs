//! What a run writes besides its summary: the world, and the table of populations.

use std::io::{BufWriter, Seek, Write};
use std::path::Path;

use life_core::{Life, text};
use life_formats::Format;
use life_workbench::{Problem, World};
use tempfile::SpooledTempFile;

use crate::console::Console;
use crate::output::{self, Output};

pub(super) struct Results {
    pub(super) world: Option<(Output, Format)>,
    pub(super) table: Option<Table>,
}

/// The rows of `--csv`, held until the run is over.
pub(super) struct Table {
    output: Output,
    rows: BufWriter<SpooledTempFile>,
}

impl Table {
    pub(super) fn new(output: Output) -> Table {
        Table { rows: BufWriter::new(output.spool()), output }
    }

    pub(super) fn add_heading(&mut self) -> Result<(), Problem> {
        writeln!(self.rows, "generation,population").map_err(in_spool)
    }

    pub(super) fn add_row(&mut self, life: &Life) -> Result<(), Problem> {
        writeln!(self.rows, "{},{}", life.generation(), life.population()).map_err(in_spool)
    }

    fn write(&mut self, console: Console) -> Result<(), Problem> {
        self.rows.rewind()?;
        self.output.copy_from(self.rows.get_mut(), console)
    }
}

fn in_spool(error: std::io::Error) -> Problem {
    life_formats::Error::from(error).in_file("--csv").into()
}

impl Results {
    pub(super) fn outputs(&self) -> impl Iterator<Item = &Output> {
        let world = self.world.iter().map(|(output, _)| output);
        world.chain(self.table.iter().map(|table| &table.output))
    }

    /// Fails if the table would take the place of the world, or of the pattern's own file.
    pub(super) fn check_places(&self, pattern: Option<&Path>) -> Result<(), Problem> {
        let Some(Table { output: table, .. }) = &self.table else { return Ok(()) };
        if self.world.as_ref().is_some_and(|(world, _)| world.clashes_with(table)) {
            return Err(text!(
                "the world and --csv would be written to the same file: give each its own",
                "le monde et --csv seraient écrits dans le même fichier : donnez à chacun le sien"
            )
            .into());
        }
        if pattern.is_some_and(|file| table.replaces(file)) {
            return Err(text!(
                "--csv would replace the pattern's own file: give the table another name",
                "--csv remplacerait le fichier du motif : donnez un autre nom au tableau"
            )
            .into());
        }
        Ok(())
    }

    /// Writes those that `is_due`. One that fails is reported, and does not cost the other.
    /// Returns whether all went well.
    pub(super) fn write(
        &mut self,
        is_due: impl Fn(&Output) -> bool,
        world: &World,
        console: Console,
    ) -> bool {
        let mut problems = Vec::new();
        if let Some(table) = self.table.as_mut().filter(|table| is_due(&table.output)) {
            problems.extend(table.write(console).err());
        }
        if let Some((output, format)) = self.world.as_ref().filter(|(output, _)| is_due(output)) {
            problems.extend(write_world(world, output, *format, console).err());
        }
        for problem in &problems {
            console.note(&problem.report(console.lang));
        }
        problems.is_empty()
    }
}

fn write_world(world: &World, output: &Output, format: Format, console: Console) -> Result<(), Problem> {
    let document = world.document(&world.life);
    let Err(problem) = output.write(&document, format, world.life.settings(), console) else { return Ok(()) };
    Err(match output.file() {
        Some(file) if format != Format::Macrocell => output::rescue(&document, file, problem),
        _ => problem,
    })
}
