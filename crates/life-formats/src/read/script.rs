//! Tells a program from a pattern. A script often holds some cells, which are not what it builds.

use life_core::text;

use crate::Format;
use crate::error::{Fault, Parsed};
use crate::formats::{macrocell, rle};
use crate::syntax::lines::resembles_data;

/// Refuses a Lua, Python or Perl script. `format` is what its marks make it look like.
pub(super) fn refuse(text: &str, format: Option<Format>) -> Parsed<'_, ()> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let mut lines = lines.filter(|line| !line.starts_with(['#', '!']) || is_shebang(line)).peekable();
    // Whatever follows a pattern is a note about it, even code.
    if lines.peek().is_some_and(|first| !is_program(first) && starts_pattern(first)) {
        return Ok(());
    }
    // A learner's grid may come with the import and the assignment that made it.
    let is_code = |line: &&str| is_program(line) || (format.is_some() && quotes_or_calls(line));
    let Some(code) = lines.find(is_code) else { return Ok(()) };
    let cause = text!(
        "this is a script, not a pattern, and scripts are not run: save what it builds, or use --from to read the cells written in it",
        "c'est un script, pas un motif, et les scripts ne sont pas exécutés : enregistrez ce qu'il construit, ou utilisez --from pour lire les cellules qui y figurent"
    );
    Err(Fault::new(code, cause))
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
    is_import(line) || is_call(line) || is_string_edge(line)
}

fn is_import(line: &str) -> bool {
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["import", module] | ["import", module, "as", _] | ["from", module, "import", ..] => is_name(module),
        _ => false,
    }
}

/// A title may have brackets too, as in `Glider (small)`.
fn is_call(line: &str) -> bool {
    let value = assigned(line);
    let call = value.unwrap_or(line);
    let has_arguments = after_name(call).is_some_and(|rest| rest.starts_with('(')) && !call.contains(" (");
    has_arguments && (value.is_some() || line.contains(['"', '\'', '[']) || line.ends_with(['(', ')']))
}

fn is_string_edge(line: &str) -> bool {
    let is_assigned = assigned(line).is_some_and(|value| value.starts_with(['"', '\'', '[', '(', '{']));
    let is_long_in_python = ["\"\"\"", "'''"].iter().any(|quotes| line.matches(quotes).count() == 1);
    let is_long_in_lua = line.starts_with("--[[") || line.ends_with("[[");
    is_assigned || is_long_in_python || is_long_in_lua
}

fn is_name(text: &str) -> bool {
    after_name(text) == Some("")
}

/// What follows a name such as `gun` or `g.parse`.
fn after_name(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_.:".contains(c));
    text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_').then(|| rest.trim_start())
}

/// The value in `name = value` or `a, b = value`.
fn assigned(line: &str) -> Option<&str> {
    let (names, value) = line.split_once('=')?;
    names.split(',').all(|name| is_name(name.trim())).then(|| value.trim_start())
}
