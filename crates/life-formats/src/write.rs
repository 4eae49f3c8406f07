//! Hands a document to a format's writer.

use life_core::{Settings, Watch};

use crate::formats::{apgcode, life105, life106, macrocell, plaintext, rle};
use crate::output::Output;
use crate::{Document, Error, Format};

impl Document {
    /// The document written in a format. Fails at once if the format cannot hold so large a pattern.
    pub fn to_text(&self, format: Format) -> Result<String, Error> {
        let mut bytes = Vec::new();
        self.write(format, &mut bytes, &Settings::default(), &Watch::new())?;
        Ok(String::from_utf8(bytes).map_err(std::io::Error::other)?)
    }

    /// The search for an apgcode keeps to `settings` and `watch`.
    #[doc(hidden)]
    pub fn write(
        &self,
        format: Format,
        sink: &mut dyn std::io::Write,
        settings: &Settings,
        watch: &Watch,
    ) -> Result<(), Error> {
        let output = &mut Output::new(format, sink);
        match format {
            Format::Rle => rle::write(self, output),
            Format::Cells => plaintext::write_cells(self, output),
            Format::Ascii => plaintext::write_grid(self, output, &plaintext::ASCII),
            Format::Table => plaintext::write_grid(self, output, &plaintext::TABLE),
            Format::Csv => plaintext::write_grid(self, output, &plaintext::CSV),
            Format::Python => plaintext::write_grid(self, output, &plaintext::PYTHON),
            Format::Pbm => plaintext::write_bitmap(self, output),
            Format::Macrocell => macrocell::write(self, output),
            Format::Life105 => life105::write(self, output),
            Format::Life106 => life106::write(self, output),
            Format::Coords => life106::write_coords(self, output),
            Format::Apgcode => apgcode::write(self, output, settings, watch),
        }?;
        output.flush()
    }
}
