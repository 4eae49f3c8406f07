//! Worlds that die or settle.

use life_core::{Life, Pattern};
use life_formats::Document;
use life_workbench::host::Time;
use life_workbench::{AtTheEnd, Command, Workbench};

use crate::{bench, drag, empty, glider, keys};

fn builtin(name: &str) -> Pattern {
    Document::parse(life_patterns::find(name).unwrap().rle().as_bytes()).unwrap().pattern
}

/// At twenty generations a second.
fn run(bench: &mut Workbench, choice: AtTheEnd, seconds: u64) {
    bench.perform(Command::AtTheEnd(choice));
    bench.perform(Command::RunOrPause);
    for tick in 0..100 * seconds {
        bench.tick(Time::from_millis(10 * tick));
    }
}

#[test]
fn the_run_pauses_at_the_very_generation_of_its_end() {
    for (name, counts, ending) in [
        ("diehard", "generation 130, population 0", "Died out at generation 130"),
        ("r-pentomino", "generation 1103, population 116", "Settled at generation 1103"),
    ] {
        let mut bench = bench(Life::plane(&builtin(name)));
        run(&mut bench, AtTheEnd::Pause, 60);
        assert_eq!((bench.counts().as_str(), bench.scene().message.as_str()), (counts, ending));
        bench.perform(Command::StepBack);
        crate::settle(&mut bench);
        assert_eq!(bench.scene().status.ending, None);
    }
}

#[test]
fn by_default_it_says_so_and_goes_on() {
    let mut bench = bench(Life::plane(&builtin("diehard")));
    run(&mut bench, AtTheEnd::default(), 10);
    assert!(bench.is_on(Command::RunOrPause) && bench.scene().status.ending.is_some());
}

#[test]
fn what_moves_for_ever_from_its_start_has_no_end() {
    for pattern in [glider(), builtin("gun"), builtin("pulsar"), builtin("puffer-train")] {
        let mut bench = bench(Life::plane(&pattern));
        run(&mut bench, AtTheEnd::Pause, 5);
        assert!(bench.is_on(Command::RunOrPause) && bench.scene().status.ending.is_none());
    }
}

#[test]
fn a_new_soup_follows_but_never_over_an_unsaved_drawing() {
    let mut lone_cell = Life::new(40, 30).unwrap();
    lone_cell.set(3, 3, true).unwrap();
    let mut opened = bench(lone_cell);
    keys(&mut opened, "w20x20\n");
    run(&mut opened, AtTheEnd::NewSoup, 3);
    assert!(opened.world().soup.is_some() && opened.is_on(Command::RunOrPause));

    let mut drawn = empty();
    drag(&mut drawn, (3, 3), (3, 3));
    run(&mut drawn, AtTheEnd::NewSoup, 3);
    assert!(drawn.world().soup.is_none() && !drawn.is_on(Command::RunOrPause));
    assert_eq!(drawn.scene().message, "Paused: a new soup would replace your unsaved work");
}

#[test]
fn no_soup_slips_in_behind_a_dialog() {
    let mut bench = bench(Life::plane(&Pattern::from_cells([(0, 0)])));
    run(&mut bench, AtTheEnd::NewSoup, 1);
    bench.perform(Command::Save);
    (0..10).for_each(|second| _ = bench.tick(Time::from_secs(2 + second)));
    assert!(bench.world().soup.is_none());
}

#[test]
fn before_the_last_edit_the_survey_says_which_world_it_speaks_of() {
    let mut bench = empty();
    bench.keep_surveying(true);
    keys(&mut bench, "g60\n");
    drag(&mut bench, (3, 3), (5, 3));
    let nature = |bench: &mut Workbench| {
        (0..3).for_each(|second| _ = bench.tick(Time::from_secs(second)));
        bench.survey().nature.unwrap()
    };
    assert_eq!(nature(&mut bench)[0], "An oscillator of period 2.");
    keys(&mut bench, "g0\n");
    assert_eq!(nature(&mut bench)[..2], ["After the edit at generation 60:", "An oscillator of period 2."]);
}
