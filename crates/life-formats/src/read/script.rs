//! Tells a program from a pattern. A script often holds some cells, which are not what it builds.

use life_core::text;

use crate::Format;
use crate::error::{Fault, Parsed};
use crate::formats::{macrocell, rle};
use crate::syntax::lines::resembles_data;

/// Refuses a Lua, Python or Perl script. `format` is what its marks make it look like.
pub(crate) fn refuse(text: &str, format: Option<Format>) -> Parsed<'_, ()> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let mut lines = lines.filter(|line| !line.starts_with(['#', '!']) || is_shebang(line)).peekable();
    // Whatever follows a pattern is a note about it, even code.
    if lines.peek().is_some_and(|first| !is_program(first) && starts_pattern(first)) {
        return Ok(());
    }
    // A learner's grid may come with the import and the assignment that made it.
    let Some(code) = lines.find(|line| is_program(line) || (format.is_some() && quotes_or_calls(line)))
    else {
        return Ok(());
    };
    Err(Fault::new(
        code,
        text!(
            "this is a script, not a pattern, and scripts are not run: save what it builds, or use --from to read the cells written in it",
            "c'est un script, pas un motif, et les scripts ne sont pas exécutés : enregistrez ce qu'il construit, ou utilisez --from pour lire les cellules qui y figurent"
        ),
    ))
}

fn starts_pattern(line: &str) -> bool {
    let is_header = rle::header_in(line).is_some_and(|header| header.len() == line.len());
    let is_cells = is_header || rle::is_body(line) || resembles_data(line);
    macrocell::is_mark(line) || (is_cells && !line.contains(['"', '\'']))
}

fn is_shebang(line: &str) -> bool {
    line.starts_with("#!/")
}

/// A line that only a program has.
fn is_program(line: &str) -> bool {
    const GOLLY: [&str; 5] = ["import golly", "from golly ", "import glife", "from glife", "use strict;"];
    let (keyword, rest) = line.split_once(' ').unwrap_or((line, ""));
    match keyword {
        "def" | "function" => after_name(rest).is_some_and(|rest| rest.starts_with('(')),
        "local" => rest.starts_with("function ") || assigned(rest).is_some(),
        "my" => rest.starts_with(['$', '@']),
        "for" | "while" => (line.ends_with(':') || line.ends_with(" do")) && line.contains(['(', '=']),
        _ => {
            is_shebang(line) || line.contains("golly()") || GOLLY.iter().any(|start| line.starts_with(start))
        }
    }
}

/// An import, a call or the edge of a string.
fn quotes_or_calls(line: &str) -> bool {
    let value = assigned(line);
    let is_import = match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["import", module] | ["import", module, "as", _] | ["from", module, "import", ..] => {
            after_name(module) == Some("")
        }
        _ => false,
    };
    let call = value.unwrap_or(line);
    let is_call = after_name(call).is_some_and(|rest| rest.starts_with('(') && !call.contains(" ("))
        && (value.is_some() || line.contains(['"', '\'', '[']) || line.ends_with(['(', ')']));
    let opens_string = value.is_some_and(|value| value.starts_with(['"', '\'', '[', '(', '{']));
    let is_long_string = ["\"\"\"", "'''"].iter().any(|quotes| line.matches(quotes).count() == 1);
    is_import || is_call || opens_string || is_long_string || line.starts_with("--[[") || line.ends_with("[[")
}

/// What follows a name such as `gun` or `g.parse`.
fn after_name(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_.:".contains(c));
    text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_').then(|| rest.trim_start())
}

/// The value in `name = value` or `a, b = value`.
fn assigned(line: &str) -> Option<&str> {
    let (names, value) = line.split_once('=')?;
    names.split(',').all(|name| after_name(name.trim()) == Some("")).then(|| value.trim_start())
}
