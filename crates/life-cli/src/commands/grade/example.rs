//! Shows a failing call: what was asked, what was due, and what came.

use life_core::{Lang, printable, tr};

use crate::columns::{key_to_marks, marked as marked_cell, side_by_side};
use crate::grading::{
    Argument, Call, Example, Exercise, Grid, Marked, Order, Place, Raised, Response, Role, Syllabus, Value,
};

/// A larger grid is described, and not drawn.
const MAX_SIDE: i64 = 24;
const MAX_LINES: usize = 8;
const MAX_LINE_LENGTH: usize = 70;
const FILE: &str = "life-grade.cells";

type Block = Vec<String>;

pub(super) fn shown(example: &Example, marked: &Marked, syllabus: &Syllabus, lang: Lang) -> Vec<String> {
    let Example { call, expected, response, .. } = example;
    let place = call.cell().map(|(x, y)| tr!(lang, "  # column {x}, row {y}", "  # colonne {x}, ligne {y}"));
    let mut lines = vec![written(call, marked.order, syllabus) + &place.unwrap_or_default()];
    let is_blank_sheet =
        matches!(call.role, Role::Fill | Role::InitRandom | Role::Width | Role::Height | Role::Load);
    let holder = grid_name(call.role.exercise(), syllabus);
    let mut blocks = Vec::new();
    match &call.grid {
        Some(grid) if is_blank_sheet => {
            let size = size(grid, lang);
            lines.push(tr!(
                lang,
                "{holder} has {size}, all dead.",
                "{holder} a {size}, sans cellule vivante."
            ));
        }
        Some(grid) => blocks.push(block(&holder, grid)),
        None => {}
    }
    let source = if call.role == Role::Insert { "pattern" } else { FILE };
    blocks.extend(call.pattern().map(|pattern| block(source, pattern)));

    let mut below = Vec::new();
    match response {
        Response::Raised(raised) => below = exception(raised, marked, lang),
        Response::Answered { value, changed, .. } => {
            if !expected.accepts(value) {
                compare(call.role, expected, value, marked.order, (&mut blocks, &mut below), lang);
            }
            if let Some(Value::Grid(after)) =
                changed.as_ref().filter(|after| *after != value || expected.accepts(value))
            {
                blocks.push(block(&tr!(lang, "afterwards", "après"), after));
            }
        }
    }
    [lines, side_by_side(&blocks), below].concat()
}

pub(super) fn exception(raised: &Raised, marked: &Marked, lang: Lang) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(Place { file, line, text }) = &raised.place {
        let other = if marked.file.as_ref() == Some(file) {
            String::new()
        } else {
            format!(" ({})", printable(file))
        };
        let text = printable(text);
        lines.push(tr!(lang, "Line {line}{other}: {text}", "Ligne {line}{other} : {text}"));
    }
    if !raised.is_endless() && !raised.message.is_empty() {
        lines.push(printable(&format!("{}: {}", raised.kind, raised.message)));
    } else if !raised.is_endless() {
        lines.push(printable(&raised.kind));
    }
    lines
}

fn grid_name(exercise: Exercise, syllabus: &Syllabus) -> String {
    match exercise {
        Exercise::Functions => "grille".into(),
        Exercise::Class => syllabus.world().into(),
    }
}

/// The call, as Python.
fn written(call: &Call, order: Order, syllabus: &Syllabus) -> String {
    let argument = |argument: &Argument| match argument {
        Argument::Whole(number) => number.to_string(),
        Argument::Fraction(number) => format!("{number:.1}"),
        Argument::Cell(cell) => format!("{}, {}", order.apply(*cell).0, order.apply(*cell).1),
        Argument::NewFile | Argument::File(..) => format!("\"{FILE}\""),
        Argument::Pattern(_) | Argument::Loaded(..) => "pattern".into(),
    };
    let arguments: Vec<String> = call.arguments.iter().map(argument).collect();
    let name = syllabus.name(call.role);
    let class = syllabus.class();
    match (call.role.exercise(), &call.grid) {
        (Exercise::Class, _) if call.role == Role::Init => {
            format!("{class}({}).{}", arguments.join(", "), syllabus.world())
        }
        (_, None) => format!("{name}({})", arguments.join(", ")),
        (Exercise::Functions, Some(_)) => {
            let innermost = [vec!["grille".into()], arguments].concat().join(", ");
            (0..=call.repeats).fold(innermost, |inner, _| format!("{name}({inner})"))
        }
        (Exercise::Class, Some(grid)) => {
            let calls = format!("; life.{name}({})", arguments.join(", ")).repeat(call.repeats + 1);
            format!("life = {class}({}, {}){calls}", grid.height(), grid.width())
        }
    }
}

fn size(grid: &Grid, lang: Lang) -> String {
    let (width, height) = grid.size();
    tr!(lang, "height {height} and width {width}", "une hauteur de {height} et une largeur de {width}")
}

fn block(title: &str, grid: &Grid) -> Block {
    let is_cut = grid.width().max(grid.height()) > MAX_SIDE;
    let rows = if is_cut { vec![format!("({}x{})", grid.width(), grid.height())] } else { grid.drawn('#') };
    [vec![title.into()], rows].concat()
}

/// Grids go to the blocks that stand side by side, and the rest to the lines below them.
fn compare(
    role: Role,
    expected: &Value,
    given: &Value,
    order: Order,
    (blocks, below): (&mut Vec<Block>, &mut Vec<String>),
    lang: Lang,
) {
    let due = lang.pick("expected", "attendu");
    let yours = lang.pick("yours", "obtenu");
    let mut compare_grids = |right: &Grid, given: &Grid, below: &mut Vec<String>| {
        blocks.push(block(due, right));
        if right.size() != given.size() {
            let (right, own) = (size(right, lang), size(given, lang));
            below.push(tr!(
                lang,
                "Your grid has {own}, not {right}.",
                "Votre grille a {own}, et non {right}."
            ));
            return blocks.push(block(yours, given));
        }
        let row = |y| {
            (0..right.width()).map(|x| marked_cell(right.is_alive((x, y)), given.is_alive((x, y)))).collect()
        };
        blocks.push([yours.into()].into_iter().chain((0..right.height()).map(row)).collect());
        below.push(key_to_marks(lang));
    };
    match (expected, given) {
        (Value::Grid(right), Value::Grid(given)) => compare_grids(right, given, below),
        (Value::Film { grids, count }, Value::Frames(frames)) => {
            let from = usize::from(frames[0] != grids[0]);
            let pairs = (from..).zip(grids[from..].iter().zip(frames));
            match pairs.into_iter().find(|(_, (right, given))| right != given) {
                Some((generation, (right, given))) => {
                    compare_grids(right, given, below);
                    below.push(tr!(
                        lang,
                        "This should be generation {generation}.",
                        "Ce devrait être la génération {generation}."
                    ));
                }
                None => {
                    let (printed, count) =
                        (frames.len(), count.map_or("∞".into(), |count| count.to_string()));
                    below.push(tr!(
                        lang,
                        "Grids printed: {printed}, not {count}.",
                        "Grilles affichées : {printed}, et non {count}."
                    ));
                }
            }
        }
        _ => {
            below.extend(labelled(due, in_words(role, expected, order, lang), lang));
            let given = match (expected, given) {
                (Value::Random { size: wanted, .. }, Value::Grid(grid)) if grid.size() == *wanted => {
                    share_of(grid, lang)
                }
                _ => in_words(role, given, order, lang),
            };
            below.extend(labelled(yours, given, lang));
        }
    }
}

fn labelled(label: &str, text: String, lang: Lang) -> Vec<String> {
    let label = format!("{:10}", tr!(lang, "{label}:", "{label} :"));
    let cut = |line: &str| match line.char_indices().nth(MAX_LINE_LENGTH) {
        Some((end, _)) => printable(&line[..end]) + "…",
        None => printable(line),
    };
    let margins = [label.clone()].into_iter().chain(std::iter::repeat(" ".repeat(label.chars().count())));
    margins
        .zip(text.trim_matches('\n').lines().take(MAX_LINES))
        .map(|(margin, line)| margin + &cut(line))
        .collect()
}

fn share_of(grid: &Grid, lang: Lang) -> String {
    let (live, cells) = (grid.live_cells().len(), grid.width() * grid.height());
    tr!(lang, "{live} of the {cells} cells alive", "cellules vivantes : {live} sur {cells}")
}

fn in_words(role: Role, value: &Value, order: Order, lang: Lang) -> String {
    let drawn = |grid: &Grid| match role {
        Role::Print | Role::Animate => {
            let row = |row: &String| {
                row.chars().fold("|".into(), |line: String, c| line + if c == '.' { " |" } else { "X|" })
            };
            grid.drawn('#').iter().map(row).collect::<Vec<_>>().join("\n")
        }
        Role::Draw | Role::Show | Role::Dump => grid.drawn('#').join("\n"),
        _ => tr!(lang, "rows of booleans, with {}", "des lignes de booléens, avec {}", size(grid, lang)),
    };
    match value {
        Value::Truth(truth) => if *truth { "True" } else { "False" }.into(),
        Value::Number(number) => number.to_string(),
        Value::Cells(cells) => {
            let mut cells: Vec<(i64, i64)> = cells.iter().map(|&cell| order.apply(cell)).collect();
            cells.sort_unstable();
            format!("{cells:?}")
        }
        Value::Grid(grid) => drawn(grid),
        Value::Frames(grids) | Value::Film { grids, .. } => drawn(&grids[0]) + "\n…",
        Value::Random { size: (width, height), share } => {
            let (cells, live) = (width * height, (share * (width * height) as f64).round());
            if *share == 0.0 || *share == 1.0 {
                tr!(lang, "{live} of the {cells} cells alive", "cellules vivantes : {live} sur {cells}")
            } else {
                tr!(
                    lang,
                    "about {live} of the {cells} cells alive, with a draw for each cell",
                    "cellules vivantes : environ {live} sur {cells}, avec un tirage par cellule"
                )
            }
        }
        Value::Other(text) if text.trim().is_empty() => tr!(lang, "nothing", "rien"),
        Value::Other(text) => anstream::adapter::strip_str(text).to_string(),
    }
}
