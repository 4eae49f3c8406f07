//! `life check`: says whether one grid follows from another, and if not, why.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command, value_parser};
use life_core::analysis::{Check, check, explain};
use life_core::{Lang, Life, Pattern, Rect, Topology, View, text, tr};
use life_formats::Document;
use life_native::arguments::{choice_option, option, value};
use life_native::library;
use life_native::options::{WorldOptions, path_argument};
use life_workbench::Edges;
use life_workbench::{Problem, Soup, World, values, wording};
use serde_json::{Value, json};

use super::trial;
use crate::console::{Console, json_integer};
use crate::{Ending, Outcome};

/// The most of a grid that a report draws.
const SHOWN: (u64, u64) = (60, 30);

pub(super) fn definition(command: Command, lang: Lang) -> Command {
    let t = |english, french| lang.pick(english, french);
    let unused = ["pattern", "random", "seed", "cells", "insert", "generations"];
    let program = Arg::new("program")
        .value_name(t("PROGRAM", "PROGRAMME"))
        .num_args(1..)
        .last(true)
        .value_parser(value_parser!(OsString));
    command
        .about(t(
            "Checks that AFTER follows from BEFORE, or tests a whole program",
            "Vérifie que APRÈS découle de AVANT, ou teste un programme entier",
        ))
        .arg(path_argument(
            "pattern",
            t("BEFORE", "AVANT"),
            t(
                "A grid; a torus unless --topology says otherwise",
                "Une grille ; un tore sauf si --topology en décide autrement",
            ),
        ))
        .arg(path_argument("after", t("AFTER", "APRÈS"), t("Your answer", "Votre réponse")))
        .arg(program.conflicts_with_all(["pattern", "size"]).help(t(
            "A program that reads a grid on standard input and prints the next generation",
            "Un programme qui lit une grille sur l'entrée standard et affiche la génération suivante",
        )))
        .arg(
            option(
                "generations",
                "N",
                t("The generations between the two (1)", "Le nombre de générations entre les deux (1)"),
            )
            .short('g'),
        )
        .arg(choice_option(
            "style",
            "STYLE",
            t("How grids are sent to the program", "La façon d'envoyer les grilles au programme"),
            trial::STYLES.map(|pair| pair.0).into(),
        ))
        .arg(option(
            "timeout",
            t("TIME", "DURÉE"),
            t("The program's time for each grid (5s)", "Le temps accordé au programme par grille (5s)"),
        ))
        .arg(super::json_flag(lang))
        .args(
            WorldOptions::arguments(lang).into_iter().filter(|arg| !unused.contains(&arg.get_id().as_str())),
        )
}

pub(super) fn run(matches: &ArgMatches, console: Console) -> Outcome {
    let mut options = WorldOptions::read(matches)?;
    let generations = value(matches, "generations", values::count)?.unwrap_or(1);
    if let Some(program) = matches.get_many::<OsString>("program") {
        return trial::run(program.cloned().collect(), &options, generations, matches, console);
    }
    let is_source = |path: &PathBuf| {
        path.extension()
            .is_some_and(|it| ["py", "js", "java", "ml", "rb", "sh"].map(OsStr::new).contains(&it))
    };
    if matches.get_one::<PathBuf>("after").is_none_or(is_source) {
        return Err(text!(
            "give two grids, BEFORE and AFTER, or a program after --, as in: life check -- python3 my_life.py",
            "donnez deux grilles, AVANT et APRÈS, ou un programme après --, comme : life check -- python3 ma_vie.py"
        ).into());
    }
    let open = |name| {
        library::open(
            matches.get_one::<PathBuf>(name).map_or("".as_ref(), PathBuf::as_path),
            &options.read_options(),
        )
    };
    let (before, after) = (open("pattern")?, open("after")?);
    // A list of coordinates draws no frame to make a torus of.
    if before.frame.is_some() && before.topology == Topology::PLANE && options.grid.is_none() {
        options.edges.get_or_insert(Edges::Torus);
    }
    let World { life, notes, .. } = options.build_around(before.clone(), Soup::SIZE)?;
    console.warn(&[notes.warnings, after.warnings.clone()].concat());
    // The answer moves onto the grid as the question did, unless it names that grid itself.
    let answer = match before.pattern.bounds().zip(life.bounds()) {
        Some((file, world)) if after.topology != life.topology() => {
            after.pattern.translated(world.x - file.x, world.y - file.y)
        }
        _ => after.pattern.clone(),
    };
    let result = super::analyse(console, |watch| check(&life, &answer, generations, watch))?;
    if matches.get_flag("json") {
        console.print_json(&report(&result))?;
    } else if result.wrong.is_empty() {
        let grid = wording::topology(life.topology(), console.lang);
        console.print_lines(&[tr!(
            console.lang,
            "Correct ({}, {grid}).",
            "C'est juste ({}, {grid}).",
            life.rule()
        )])?;
        size_note(&before.frame, &after, console.lang).inspect(|note| console.note(note));
    } else {
        console.print_lines(&differences(
            &life,
            &answer,
            size_note(&before.frame, &after, console.lang),
            &result,
            console.lang,
        )?)?;
    }
    Ok(if result.wrong.is_empty() { Ending::Success } else { Ending::Difference })
}

fn first_cell(pattern: &Pattern) -> Option<Rect> {
    let top_row = Rect { height: 1u32.into(), ..pattern.bounds()? };
    pattern.cropped(&top_row).bounds()
}

pub(super) fn report(result: &Check) -> Value {
    json!({
        "correct": result.wrong.is_empty(),
        "wrong_cells": json_integer(result.wrong.population()),
        "first": first_cell(&result.wrong).map(|cell| json!({"x": json_integer(cell.x), "y": json_integer(cell.y)})),
        "diagnosis": result.diagnosis.as_ref().map(|diagnosis| diagnosis.mistake.name()),
    })
}

/// A remark if an answer is drawn at another size than the question.
pub(super) fn size_note(question: &Option<Rect>, answer: &Document, lang: Lang) -> Option<String> {
    let [wanted, found] =
        [question.as_ref()?, answer.frame.as_ref()?].map(|frame| format!("{}x{}", frame.width, frame.height));
    (wanted != found).then(|| {
        tr!(lang, "Your grid is {found}, not {wanted}.", "Votre grille mesure {found}, et non {wanted}.")
    })
}

/// The report on a wrong answer.
pub(super) fn differences(
    before: &Life,
    answer: &Pattern,
    note: Option<String>,
    result: &Check,
    lang: Lang,
) -> Result<Vec<String>, Problem> {
    let Some(first) = first_cell(&result.wrong) else { return Ok(Vec::new()) };
    let (count, grid) = (result.wrong.population(), wording::topology(before.topology(), lang));
    let mut lines = vec![tr!(
        lang,
        "Wrong cells: {count} ({}, {grid}).",
        "Cellules fausses : {count} ({}, {grid}).",
        before.rule()
    )];
    lines.extend(note);
    lines.push(String::new());
    lines.extend(drawing(before, answer, &result.expected, &first, lang));
    lines.push(tr!(
        lang,
        "\n+ should be alive, x should be dead\n",
        "\n+ devrait être vivante, x devrait être morte\n"
    ));

    let (x, y) = (&first.x, &first.y);
    let mut last = before.clone();
    let steps = result.expected.generation() - before.generation();
    match x.try_into().ok().zip(y.try_into().ok()).filter(|&(x, y)| before.contains(x, y)) {
        Some((x, y)) if steps > 0u32.into() => {
            last.advance_watched(&(steps - 1u32), &life_core::Watch::new())?;
            let generation = last.generation();
            lines.push(tr!(
                lang,
                "The first is {x},{y}. At generation {generation}:",
                "La première est {x},{y}. À la génération {generation} :"
            ));
            lines.extend(wording::explanation(&explain(&last, x, y)?, lang));
        }
        Some(_) => lines.push(tr!(lang, "The first is {x},{y}.", "La première est {x},{y}.")),
        None => lines.push(tr!(
            lang,
            "The first is {x},{y}, outside the grid.",
            "La première est {x},{y}, hors de la grille."
        )),
    }
    lines.push(match &result.diagnosis {
        Some(found) => tr!(
            lang,
            "\nLikely mistake ({}): {}",
            "\nErreur probable : {}. {}",
            found.mistake.name(),
            found.advice.get(lang)
        ),
        None => tr!(
            lang,
            "\nNo classic mistake gives exactly this answer.",
            "\nAucune erreur classique ne donne exactement cette réponse."
        ),
    });
    if result.diagnosis.is_none() && before.topology().name() == "torus" {
        lines.push(tr!(
            lang,
            "If your edges are dead, add --topology bounded.",
            "Si vos bords sont morts, ajoutez --topology bounded."
        ));
    }
    Ok(lines)
}

/// The question, the right answer and the marked answer: side by side if they fit.
fn drawing(before: &Life, answer: &Pattern, expected: &Life, first: &Rect, lang: Lang) -> Vec<String> {
    let whole = answer
        .bounds()
        .into_iter()
        .chain(expected.bounds())
        .fold(before.frame(), |all, part| all.union(&part));
    let span =
        |start: &life_core::BigInt, length, focus: &life_core::BigInt, most: u64| match u64::try_from(length)
        {
            Ok(length) if length <= most => (start.clone(), length as u16),
            _ => ((focus - most / 2).max(start.clone()), most as u16),
        };
    let ((left, width), (top, height)) =
        (span(&whole.x, &whole.width, &first.x, SHOWN.0), span(&whole.y, &whole.height, &first.y, SHOWN.1));
    let view = View::new(left.clone(), top.clone(), width, height, 0);
    let (start, right, given) = (before.sample(&view), expected.sample(&view), answer.sample(&view));
    let grid = |title: &str, right: &[bool], given: &[bool]| -> Vec<String> {
        let cells: Vec<char> = right
            .iter()
            .zip(given)
            .map(|(&right, &given)| ['.', 'x', '+', '#'][2 * usize::from(right) + usize::from(given)])
            .collect();
        [title.to_owned()]
            .into_iter()
            .chain(cells.chunks(usize::from(width).max(1)).map(String::from_iter))
            .collect()
    };
    let grids = [
        grid(lang.pick("before", "avant"), &start, &start),
        grid(lang.pick("expected", "attendu"), &right, &right),
        grid(lang.pick("yours", "obtenu"), &right, &given),
    ];
    let column = usize::from(width).max(8) + 3;
    let mut lines = match column <= 26 {
        true => (0..grids[0].len())
            .map(|row| grids.iter().map(|grid| format!("{:<column$}", grid[row])).collect())
            .collect(),
        false => grids.join(&String::new()),
    };
    if (&left, &top) != (&0.into(), &0.into()) || whole.width > width.into() || whole.height > height.into() {
        lines.push(tr!(
            lang,
            "({width}x{height} cells from {left},{top})",
            "({width}x{height} cellules à partir de {left},{top})"
        ));
    }
    lines
}
