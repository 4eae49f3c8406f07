//! Run-length encoding, with Golly's extensions.

use life_core::{BigInt, Pattern, PatternBuilder, Rect, Rule, Text, text};
use nom::bytes::complete::{tag_no_case, take_till, take_while1};
use nom::character::complete::{char, one_of};
use nom::combinator::opt;
use nom::{IResult, Parser};

use crate::error::{Fault, Parsed};
use crate::output::{Output, Prefixes, notes};
use crate::reading::{Reading, StateSet};
use crate::syntax::rule_field::RuleField;
use crate::syntax::{self, MAX_SIDE, after, blanks, from_part, integer};
use crate::{Document, Error};

const LINE_WIDTH: usize = 70;

/// `key =`, with any spacing.
fn key(input: &str) -> IResult<&str, &str> {
    (blanks, take_while1(char::is_alphabetic), blanks, char('='), blanks).map(|parts| parts.1).parse(input)
}

/// `x = 3, y =`, which no other text has.
fn header_start(input: &str) -> IResult<&str, ()> {
    let assignment = |name| (blanks, tag_no_case(name), blanks, char('='), blanks);
    (assignment("x"), take_till(|c: char| ",;yY".contains(c)), opt(one_of(",;")), assignment("y"))
        .map(drop)
        .parse(input)
}

/// The header in a line, which may have `[code]` or a quotation mark before it.
pub(crate) fn header_in(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let equals = memchr::memchr(b'=', line.as_bytes()).filter(|_| !line.starts_with(['#', '!']))?;
    let before = line[..equals].trim_end().trim_end_matches(char::is_alphabetic);
    let header = &line[before.len()..];
    let (value, name) = key(header).ok()?;
    let alone = |(rest, _): (&str, BigInt)| rest.trim().is_empty() || rest.trim_start().starts_with(',');
    let leads = name.eq_ignore_ascii_case("rule")
        || (matches!(name, "x" | "X" | "y" | "Y") && integer(value).is_ok_and(alone));
    (header_start(header).is_ok() || (before.is_empty() && leads)).then_some(header)
}

/// Whether a line can only be the body of an RLE that has no header.
pub(crate) fn is_body(line: &str) -> bool {
    let body = line.split('!').next().unwrap_or_default();
    let marked = body.contains('$') || (line.contains('!') && body.contains(['o', 'O']));
    marked && body.contains(['b', 'o', 'B', 'O']) && is_only_runs(body)
}

fn is_only_runs(body: &str) -> bool {
    body.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || "boBO$".contains(c))
}

#[derive(Default)]
struct Preamble {
    size: [Option<BigInt>; 2],
    position: Option<(BigInt, BigInt)>,
}

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, ()> {
    let mut preamble = Preamble::default();
    let header = text.lines().find_map(header_in);
    let start = header.map_or_else(|| bare_body(text), |header| from_part(text, header));
    for line in text[..text.len() - start.len()].lines() {
        note(line, reading, &mut preamble)?;
    }
    let mut body = start;
    // A header may be folded over several lines.
    while let Some(line) = body.lines().next().filter(|line| header.is_some() && key(line).is_ok()) {
        body = from_part(text, read_header(line, reading, &mut preamble)?).trim_start();
    }
    let (pattern, rest) = read_body(body, reading, &mut preamble)?;
    let second_pattern = rest.lines().any(|line| header_in(line).is_some());
    for line in rest.lines() {
        match line.trim().strip_prefix('#') {
            Some(tagged) if !second_pattern && after("r", tagged).is_none() => {
                hash_line(tagged, reading, &mut preamble)?
            }
            _ => reading.prose(line),
        }
    }

    let side = |side: Option<BigInt>| side.and_then(|side| u64::try_from(side).ok()).filter(|&side| side > 0);
    let [width, height] = preamble.size.map(side);
    let (size, grid) = (width.zip(height), reading.document.topology);
    let fits = |length: u64, side: Option<u32>| side.is_none_or(|side| length <= side.into());
    let (x, y) = preamble.position.unwrap_or_else(|| match size {
        _ if grid == life_core::Topology::PLANE => Default::default(),
        Some((w, h)) if fits(w, grid.width()) && fits(h, grid.height()) => {
            (-BigInt::from(w / 2), -BigInt::from(h / 2))
        }
        _ => ((-reading.document.file_origin().0).into(), (-reading.document.file_origin().1).into()),
    });
    let frame = size.map(|(width, height)| Rect::new(x.clone(), y.clone(), width, height));
    reading.centred_cells(pattern.translated(x, y), frame);
    Ok(())
}

/// Where the cells start when there is no header.
fn bare_body(text: &str) -> &str {
    let is_data = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    let Some(sure) = text.lines().find(|line| is_body(line.trim())) else {
        return text.lines().find(is_data).map_or(&text[text.len()..], |line| from_part(text, line));
    };
    // Earlier lines of a long body need have no `$`, and one with a typing error is not a title.
    let is_runs = |line: &str| {
        4 * line.chars().filter(|c| c.is_ascii_digit() || "boBO$ ".contains(*c)).count() > 3 * line.len()
    };
    let above = text[..text.len() - from_part(text, sure).len()].lines().rev().filter(is_data);
    from_part(text, above.take_while(|line| is_runs(line) || line.contains('$')).last().unwrap_or(sure))
}

fn note<'a>(line: &'a str, reading: &mut Reading<'_>, preamble: &mut Preamble) -> Parsed<'a, ()> {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '>');
    match after("[code]", line).unwrap_or(line).strip_prefix('#') {
        Some(tagged) => hash_line(tagged, reading, preamble)?,
        None => reading.prose(line),
    }
    Ok(())
}

/// Takes what follows the `#` of a comment line.
fn hash_line<'a>(line: &'a str, reading: &mut Reading<'_>, preamble: &mut Preamble) -> Parsed<'a, ()> {
    if let Some(mut fields) = after("CXRLE", line) {
        while let Some(start) = fields.split_whitespace().next().map(|word| from_part(fields, word)) {
            let (value, name) = key(start).unwrap_or((start, ""));
            let end = value.find(char::is_alphabetic).filter(|_| !name.is_empty());
            let end =
                end.or(value.find(char::is_whitespace).filter(|_| name.is_empty())).unwrap_or(value.len());
            if name.eq_ignore_ascii_case("pos") {
                preamble.position = Some(syntax::position(&value[..end])?);
            } else if name.eq_ignore_ascii_case("gen") {
                reading.document.generation = syntax::generation(&value[..end])?;
            }
            fields = &value[end..];
        }
    } else if let Some(field) = rule_in(line) {
        if !reading.has_rule {
            return reading.rule(field);
        }
        // As in Golly, it comes too late to count.
        RuleField::new(field).rule.parse().iter().for_each(|other| reading.pass_over(other));
        reading.comment(line);
    } else {
        reading.tagged_comment(line);
    }
    Ok(())
}

/// The rule of a `#r` line. Old files also use `#R` for a position, and a comment may start with an r.
fn rule_in(line: &str) -> Option<&str> {
    let field =
        after("r", line).filter(|field| !field.trim().is_empty() && syntax::position(field).is_err())?;
    let is_known = RuleField::new(field).rule.parse::<Rule>().is_ok();
    let is_rule = if field.starts_with(char::is_whitespace) {
        line.starts_with('r') || field.contains('/') || is_known
    } else {
        is_known && field.contains(|c: char| c.is_ascii_digit())
    };
    is_rule.then_some(field)
}

/// Returns the end of the line, or the body if it shares the line.
fn read_header<'a>(line: &'a str, reading: &mut Reading<'_>, preamble: &mut Preamble) -> Parsed<'a, &'a str> {
    let mut rest = line;
    while let Ok((value, name)) = key(rest.trim_start_matches([',', ';'])) {
        let axis = ["x", "y"].iter().position(|axis| name.eq_ignore_ascii_case(axis));
        if let Some(axis) = axis {
            let (tail, size) =
                integer(value).map_err(|_| Fault::stray(value, text!("a size", "une taille")))?;
            (preamble.size[axis], rest) = (Some(size), tail.trim_start());
            continue;
        }
        // A rule may have commas and spaces of its own.
        let ends_at = |&(at, c): &(usize, char)| {
            let word = value[at + c.len_utf8()..].split(char::is_whitespace).next().unwrap_or_default();
            (",;".contains(c) && key(&value[at + 1..]).is_ok())
                || (c.is_whitespace() && word.contains(['$', '!']))
        };
        let end = value
            .char_indices()
            .take(400)
            .filter(|(_, c)| ",; \t".contains(*c))
            .find(ends_at)
            .map_or(value.len(), |(at, _)| at);
        if name.eq_ignore_ascii_case("rule") {
            reading.rule(value[..end].trim_end().trim_end_matches([',', ';']))?;
        }
        rest = &value[end..];
    }
    Ok(rest.trim_start_matches([',', ';']))
}

/// Returns the cells and what follows the `!`. Files reach 100 MB, so this is one loop over bytes.
fn read_body<'a>(
    body: &'a str,
    reading: &mut Reading<'_>,
    preamble: &mut Preamble,
) -> Parsed<'a, (Pattern, &'a str)> {
    let too_far = |at: usize| {
        let cause = text!(
            "this count takes the pattern past 2^62 cells a side",
            "ce nombre porte le motif au-delà de 2^62 cellules de côté"
        );
        Fault::new(&body[at..], cause)
    };
    let (bytes, mut cells) = (body.as_bytes(), PatternBuilder::new());
    let (mut x, mut y, mut count, mut at) = (0u64, 0u64, 0u64, 0);
    let mut states = States::default();
    while let Some(&byte) = bytes.get(at) {
        let start = at;
        at += 1;
        let alive = match byte {
            b'0'..=b'9' if count > MAX_SIDE / 10 => return Err(too_far(start)),
            b'0'..=b'9' => {
                count = 10 * count + u64::from(byte - b'0');
                continue;
            }
            b'b' => false,
            b'o' => true,
            b'$' => {
                (x, y) = (0, y + std::mem::take(&mut count).max(1));
                if y > MAX_SIDE {
                    return Err(too_far(start));
                }
                continue;
            }
            b'\n' => continue,
            b'!' => return Ok((cells.build(), &body[at..])),
            b'#' | b'>' if body[..start].trim_end_matches([' ', '\t', '>']).ends_with('\n') || start == 0 => {
                if byte == b'#' {
                    let line = body[at..].lines().next().unwrap_or(&body[at..]);
                    hash_line(line, reading, preamble)?;
                    at += line.len();
                }
                continue;
            }
            _ => {
                let (length, alive) = states.read(&body[start..], reading)?;
                at = start + length;
                let Some(alive) = alive else { continue };
                alive
            }
        };
        let length = std::mem::take(&mut count).max(1);
        if x + length > MAX_SIDE {
            return Err(too_far(start));
        }
        if alive {
            cells.add_run(x as i64, y as i64, length);
        }
        x += length;
    }
    if count > 0 {
        return Err(Fault::stray(&body[body.trim_end().len()..], expected_cell()));
    }
    if let Some((_, tail)) = body.trim().split_once("\n\n") {
        return Err(Fault::new(
            tail.trim_start(),
            text!(
                "the pattern has no final !, so this may or may not be part of it",
                "le motif n'a pas de ! final : on ne sait pas si ceci en fait partie"
            ),
        ));
    }
    if preamble.size[1].as_ref().is_some_and(|rows| *rows > (y + 1).into()) {
        reading.document.warnings.push(text!(
            "the pattern has no final ! and fewer rows than its header says: it may be cut short",
            "le motif n'a pas de ! final et compte moins de lignes que son en-tête n'en annonce : il est peut-être tronqué"
        ));
    }
    Ok((cells.build(), &body[body.len()..]))
}

fn expected_cell() -> Text {
    text!("b (dead), o (alive), a count, $ or !", "b (morte), o (vivante), un nombre, $ ou !")
}

/// The rarer ways to write a cell.
#[derive(Default)]
struct States {
    seen_a: bool,
    seen_b: bool,
}

impl States {
    /// The length of the symbol that starts `input`, and its cell unless it is a space.
    fn read<'a>(&mut self, input: &'a str, reading: &mut Reading<'_>) -> Parsed<'a, (usize, Option<bool>)> {
        let letter = |c: u8| u32::from(c.to_ascii_uppercase() - b'A') + 1;
        let first = input.chars().next().unwrap_or(' ');
        let (length, state) = match *input.as_bytes() {
            _ if first.is_whitespace() => return Ok((first.len_utf8(), None)),
            [b'.', ..] => (1, 0),
            [page @ b'p'..=b'y', cell @ b'A'..=b'X', ..] => (2, 24 * u32::from(page - b'o') + letter(cell)),
            [b'x'..=b'z' | b'Y' | b'Z', ..] => (1, 1),
            [cell @ (b'A'..=b'X' | b'a'..=b'n'), ..] if reading.states.set == StateSet::Marked => {
                (1, letter(cell))
            }
            [b'O' | b'X', ..] => (1, 1),
            // A capital B is a dead cell in a file that was shouted, but state 2 beside an A.
            [cell @ (b'A' | b'B'), ..] => {
                *(if cell == b'A' { &mut self.seen_a } else { &mut self.seen_b }) = true;
                (1, if self.seen_a && self.seen_b { 2 } else { u32::from(cell == b'A') })
            }
            [cell @ b'C'..=b'W', ..] => (1, letter(cell)),
            _ => return Err(Fault::stray(input, expected_cell())),
        };
        let symbol = &input[..length];
        let alive = reading.states.is_alive(state).ok_or_else(|| {
            Fault::new(
                input,
                text!(
                    "'{symbol}' stands for a state that this rule does not have",
                    "« {symbol} » désigne un état que cette règle n'a pas"
                ),
            )
        })?;
        Ok((length, Some(alive)))
    }
}

pub(crate) fn write(document: &Document, output: &mut Output<'_>) -> Result<(), Error> {
    let (area, (origin_x, origin_y)) = (document.drawn_area(), document.file_origin());
    if area.width > MAX_SIDE.into() || area.height > MAX_SIDE.into() {
        return Err(output.too_large());
    }
    // Golly reads this line only if it is the first.
    let (left, top, generation) = (&area.x - origin_x, &area.y - origin_y, &document.generation);
    let mut start = match *generation == 0u32.into() {
        true if (&left, &top) == (&BigInt::ZERO, &BigInt::ZERO)
            && document.topology == life_core::Topology::PLANE =>
        {
            String::new()
        }
        true => format!("#CXRLE Pos={left},{top}\n"),
        false => format!("#CXRLE Pos={left},{top} Gen={generation}\n"),
    };
    start += &notes(document, &Prefixes::TAGS);
    start += &format!("x = {}, y = {}, rule = {}\n", area.width, area.height, document.full_rule());

    output.begin(start, document.pattern.population())?;
    let mut column = 0;
    let mut token = |count: u64, symbol: char| {
        let digits = if count > 1 { count.ilog10() as usize + 1 } else { 0 };
        if count > 0 && column + digits >= LINE_WIDTH {
            output.text.push('\n');
            column = 0;
        }
        column += digits + usize::from(count > 0);
        match count {
            0 => {}
            1 => output.text.push(symbol),
            2..10 => output.text.extend([char::from(b'0' + count as u8), symbol]),
            _ => output.write(format_args!("{count}{symbol}"))?,
        }
        output.flush_if_full()
    };
    let (mut x, mut y) = (0, 0);
    document.pattern.translated(-area.x, -area.y).try_for_each_run(|run| {
        token((run.y - y) as u64, '$')?;
        token((run.x - if run.y == y { x } else { 0 }) as u64, 'b')?;
        (x, y) = (run.x + run.length as i64, run.y);
        token(run.length, 'o')
    })?;
    token(1, '!')?;
    output.write(format_args!("\n"))
}
