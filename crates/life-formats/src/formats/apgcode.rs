//! A file that holds one apgcode, with any prose around it.
//!
//! ```text
//! xq4_153
//! ```
//!
//! `xs`, `xp` or `xq` says still life, oscillator or spaceship. The population or the period
//! follows, and then the cells.

use life_core::analysis::{Limit, identify};
use life_core::{Pattern, Settings, Watch, text};
use nom::Parser;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{char, digit1, one_of};

use crate::error::{Fault, Parsed};
use crate::output::Output;
use crate::reading::Reading;
use crate::syntax::lines::resembles_data;
use crate::{Document, Error};

pub(crate) fn looks_like(line: &str) -> bool {
    let prefix: nom::IResult<&str, _> = (tag_no_case("x"), one_of("spqSPQ"), digit1, char('_')).parse(line);
    prefix.is_ok_and(|(body, _)| !body.contains(char::is_whitespace) && !body.contains('.'))
}

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let (codes, others): (Vec<&str>, Vec<&str>) =
        text.lines().map(str::trim).partition(|line| looks_like(line));
    if let Some(second) = codes.get(1) {
        let cause = text!("a file may hold only one apgcode", "un fichier ne peut contenir qu'un apgcode");
        return Err(Fault::new(second, cause));
    }
    for line in others {
        if !line.starts_with('#') && resembles_data(line) {
            let cause = text!(
                "the file has both an apgcode and other cells: remove one, or name the format with --from",
                "le fichier contient un apgcode et d'autres cellules : retirez l'un des deux, ou précisez le format avec --from"
            );
            return Err(Fault::new(line, cause));
        }
        reading.prose(line);
    }
    // If no line looks like a code, its parser says what is wrong with the text.
    let code = codes.first().copied().unwrap_or(text.trim());
    reading.document.pattern = Pattern::from_apgcode(code).map_err(|error| Fault::core(code, error))?;
    Ok(())
}

pub(crate) fn write(
    document: &Document,
    output: &mut Output<'_>,
    settings: &Settings,
    watch: &Watch,
) -> Result<(), Error> {
    if document.pattern.is_empty() {
        return output.write(format_args!("xs0_0\n"));
    }
    if document.rule.state_count() > 2 {
        let rule = &document.rule;
        return Err(Error::new(text!(
            "an apgcode has two states, and {rule} has more: save this pattern as rle or mc",
            "un apgcode a deux états, et {rule} en a davantage : enregistrez ce motif en rle ou en mc"
        )));
    }
    let mut life = document.to_life()?;
    life.set_settings(settings.clone());
    let code = identify(&life, Limit::default(), watch)?.apgcode;
    let code = code.ok_or_else(|| {
        Error::new(text!(
            "only a still life, an oscillator or a spaceship of moderate size has an apgcode: save this pattern as rle or mc",
            "seuls une structure stable, un oscillateur ou un vaisseau de taille modérée ont un apgcode : enregistrez ce motif en rle ou en mc"
        ))
    })?;
    output.write(format_args!("{code}\n"))
}
