//! The workbench, used with no screen, thread, disk or clock.

mod building;
mod endings;
mod keeping;
mod memory;
mod no_threads;
mod rules;
mod shelf;
mod states;
mod vast;

use std::sync::Arc;

use life_core::{Life, Pattern, Settings, Topology};
use life_workbench::host::{Host, TakingTurns, Time};
use life_workbench::{Button, Command, Direction, Effect, Ink, Key, Setup, Tone, Workbench};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::shelf::Shelf;

/// A paused workbench in which, on a 40x30 grid, a pixel is a cell.
fn bench(life: Life) -> Workbench {
    bench_with(life, Arc::default())
}

fn bench_with(life: Life, files: Arc<Shelf>) -> Workbench {
    let setup = Setup { size: [40, 30], largest_cell: 1, running: false, ..Setup::default() };
    Workbench::new(life.into(), setup, host(files))
}

fn host(files: Arc<Shelf>) -> Host {
    Host { executor: Box::new(TakingTurns::new(1000)), files }
}

/// Ticks until all that was asked for is done.
fn settle(bench: &mut Workbench) {
    bench.tick(Time::ZERO);
    while bench.is_busy() {
        bench.tick(Time::ZERO);
    }
}

fn empty() -> Workbench {
    bench(Life::new(40, 30).unwrap())
}

fn glider() -> Pattern {
    Pattern::from_cells([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)])
}

/// Types text, in which `^z` is Ctrl+Z, and waits after each key.
fn keys(bench: &mut Workbench, text: &str) {
    let mut characters = text.chars();
    while let Some(c) = characters.next() {
        bench.press(match c {
            '^' => Key::Ctrl(characters.next().unwrap()),
            '\n' => Key::Enter,
            '\t' => Key::Tab,
            '\x1b' => Key::Escape,
            _ => Key::Char(c),
        });
        settle(bench);
    }
}

fn drag(bench: &mut Workbench, from: (i32, i32), to: (i32, i32)) {
    bench.mouse_moved(Some(from));
    bench.mouse_pressed(Button::Left);
    bench.tick(Time::ZERO);
    bench.mouse_moved(Some(to));
    bench.mouse_released();
    settle(bench);
}

fn with_glider() -> Workbench {
    let mut bench = empty();
    for (x, y) in glider().translated(5, 5).cells().unwrap() {
        drag(&mut bench, (x as i32, y as i32), (x as i32, y as i32));
    }
    bench
}

fn panel_text(bench: &Workbench) -> String {
    let panel = bench.panel().unwrap();
    [panel.notes, panel.lines].concat().join("\n")
}

#[test]
fn a_drawn_glider_runs_and_steps_back() {
    let mut bench = with_glider();
    keys(&mut bench, "    ");
    assert_eq!(bench.life().pattern(), glider().translated(6, 6));
    keys(&mut bench, "bbbbb");
    assert_eq!(bench.life().pattern(), glider().translated(5, 5));
    keys(&mut bench, "g1e9\n");
    assert_eq!(bench.scene().status.counts, "generation 1000000000, population 5");
}

#[test]
fn stepping_back_reaches_any_generation_and_keeps_edits_in_their_place() {
    let mut soup = Life::new(40, 30).unwrap();
    soup.init_random_seeded(0.4, 9).unwrap();
    let mut bench = bench(soup.clone());
    keys(&mut bench, "g50\n");
    drag(&mut bench, (0, 3), (39, 3));
    let mut edited = bench.life().clone();
    keys(&mut bench, "g300\nb");
    edited.advance(249).unwrap();
    assert_eq!(*bench.life(), edited);
    keys(&mut bench, "g17\n");
    soup.advance(17).unwrap();
    assert_eq!(*bench.life(), soup);
    keys(&mut bench, "g299\n");
    assert_eq!(*bench.life(), edited);
}

#[test]
fn a_fast_stroke_has_no_gaps_and_is_one_undo() {
    let mut bench = empty();
    drag(&mut bench, (2, 2), (21, 21));
    let line = Pattern::from_cells((2..=21).map(|i| (i, i)));
    assert_eq!(bench.life().pattern(), line);
    keys(&mut bench, "^z");
    assert!(bench.life().pattern().is_empty());
    keys(&mut bench, "^y");
    assert_eq!(bench.life().pattern(), line);
    drag(&mut bench, (2, 2), (21, 21));
    assert!(bench.life().pattern().is_empty());
}

#[test]
fn a_selection_turns_flips_moves_and_is_cut_and_pasted() {
    let mut bench = with_glider();
    keys(&mut bench, "s");
    drag(&mut bench, (5, 5), (7, 7));
    keys(&mut bench, ">");
    assert_eq!(bench.life().pattern(), Pattern::from_cells([(5, 5), (5, 6), (7, 6), (5, 7), (6, 7)]));
    keys(&mut bench, "<x");
    assert_eq!(bench.life().pattern(), Pattern::from_cells([(6, 5), (5, 6), (5, 7), (6, 7), (7, 7)]));
    keys(&mut bench, "xyy");
    drag(&mut bench, (6, 6), (16, 8));
    assert_eq!(bench.life().pattern(), glider().translated(15, 7));
    keys(&mut bench, "^x");
    let [Effect::Copy(rle)] = &bench.effects()[..] else { panic!("nothing was copied") };
    assert!(bench.life().pattern().is_empty());
    bench.paste(Some(rle));
    bench.mouse_moved(Some((21, 21)));
    assert_eq!(bench.raster().at(21, 20), Ink::Preview);
    drag(&mut bench, (21, 21), (21, 21));
    assert_eq!(bench.life().pattern(), glider().translated(20, 20));
}

#[test]
fn escape_ends_a_drag_of_the_view_before_it_drops_the_selection() {
    let mut bench = with_glider();
    keys(&mut bench, "^a");
    bench.mouse_pressed(Button::Other);
    keys(&mut bench, "\x1b");
    assert!(bench.scene().selection.is_some());
    keys(&mut bench, "\x1b");
    assert!(bench.scene().selection.is_none());
}

#[test]
fn the_library_stamps_and_opens() {
    let mut bench = bench(Life::plane(&glider().translated(500, 0)));
    keys(&mut bench, "ogosper\t");
    drag(&mut bench, (20, 5), (20, 5));
    assert_eq!(bench.life().population(), 41u32.into());
    keys(&mut bench, "otoad\n");
    assert!(panel_text(&bench).contains("not saved"));
    keys(&mut bench, "yi");
    assert!(panel_text(&bench).contains("period 2"), "{}", panel_text(&bench));
}

#[test]
fn the_library_starts_with_what_a_beginner_wants_and_lists_each_pattern_once() {
    let mut bench = empty();
    keys(&mut bench, "o");
    let lines = bench.panel().unwrap().lines;
    let first: Vec<&str> = lines.iter().take(5).filter_map(|line| line.split(" (").next()).collect();
    assert_eq!(first, ["Glider", "Gosper glider gun", "Pulsar", "R-pentomino", "Lightweight spaceship"]);
    assert_eq!(lines.len(), life_patterns::all().len());
}

#[test]
fn saving_asks_before_it_overwrites_and_quitting_before_it_loses() {
    let files = Arc::new(Shelf::holding("mine.rle", "earlier"));
    let mut bench = bench_with(Life::new(40, 30).unwrap(), files.clone());
    drag(&mut bench, (2, 2), (4, 2));
    keys(&mut bench, "qn^smi\t\nn");
    assert_eq!(bench.effects(), []);
    assert_eq!(files.text("mine.rle").unwrap(), "earlier");
    keys(&mut bench, "^smi\t\nyq");
    assert_eq!(bench.effects(), [Effect::Quit]);
    let mut again = bench_with(Life::new(5, 5).unwrap(), files);
    keys(&mut again, "^omi\t\n");
    assert_eq!(again.life(), bench.life());
}

#[test]
fn rule_and_grid_change_in_place_and_errors_stay_in_the_prompt() {
    let mut bench = with_glider();
    keys(&mut bench, "uhighlife\nwbounded 9x7\nw2x2\n");
    assert!(bench.panel().unwrap().tone == Tone::Error && panel_text(&bench).contains("2x2"));
    let life = bench.life();
    assert_eq!(
        (life.rule().to_string(), life.topology()),
        ("B36/S23".into(), Topology::bounded(9, 7).unwrap())
    );
    assert_eq!(life.pattern(), glider().translated(3, 2));
}

#[test]
fn a_lone_cell_shows_from_billions_of_cells_away() {
    let raster = bench(Life::plane(&Pattern::from_cells([(0, 0), (9_000_000_000, 5)]))).raster();
    assert_eq!(raster.inks.iter().filter(|&&ink| ink == Ink::Alive).count(), 2);
}

#[test]
fn births_and_deaths_to_come_are_coloured_and_explained() {
    let mut bench = with_glider();
    keys(&mut bench, "kk");
    let raster = bench.raster();
    assert_eq!([raster.at(5, 6), raster.at(6, 5), raster.at(7, 7)], [Ink::Birth, Ink::Death, Ink::Alive]);
    bench.mouse_moved(Some((5, 6)));
    keys(&mut bench, "e");
    assert!(panel_text(&bench).contains("born"), "{}", panel_text(&bench));
}

#[test]
fn random_input_always_leaves_a_scene_that_fills_the_canvas() {
    let typed: Vec<char> = " pb+-grn[]ftdsmxy<>c*ouwiealkvzh0123456789.,j/()".chars().collect();
    let rules = ["Life"; 6].into_iter().chain(["LifeHistory", "WireWorld", "B01/S2", "R2,C3,S2-5,B3"]);
    for (seed, rule) in (0..).zip(rules) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut pick = move |count: usize| random.next_u32() as usize % count;
        let topology = if seed % 2 == 0 { Topology::torus(40, 30).unwrap() } else { Topology::PLANE };
        // Or else a fill from afar could make a soup of millions of cells.
        let mut life = Life::with_settings(topology, Settings::default().memory(1 << 20)).unwrap();
        life.insert(&glider(), 5, 5).unwrap();
        let (mut bench, mut size) = (bench(life), [40, 30]);
        keys(&mut bench, &format!("u{rule}\n"));
        bench.perform(Command::Reach(8));
        for event in 0..1500 {
            let direction = [Direction::Right, Direction::Left, Direction::Down, Direction::Up][pick(4)];
            match pick(16) {
                0 => bench.press([Key::Enter, Key::Tab, Key::Delete, Key::Backspace][pick(4)]),
                1 | 2 => bench.press(Key::Escape),
                3 => bench.press(Key::Ctrl(b"zyxcansorletpk"[pick(14)].into())),
                4 => bench.press([Key::Arrow, Key::ShiftArrow][pick(2)](direction)),
                5 | 6 => bench.mouse_moved(Some((pick(90) as i32 - 10, pick(70) as i32 - 10))),
                7 => bench.mouse_pressed([Button::Left, Button::Left, Button::Other][pick(3)]),
                8 => bench.mouse_released(),
                9 => bench.paste([None, Some("3o!"), Some("bonjour")][pick(3)]),
                10 => size = [1 + pick(80) as u16, 1 + pick(60) as u16],
                _ => bench.press(Key::Char(typed[pick(typed.len())])),
            }
            bench.resize(size);
            bench.tick(Time::from_millis(10 * event));
            bench.panel();
            bench.scene();
            let raster = bench.raster();
            assert!(raster.columns * raster.cell >= size[0].into());
            assert!(raster.inks.len() / raster.columns * raster.cell >= size[1].into());
        }
    }
}
