//! Long work on an executor that has no threads, with a clock that only the test moves.

use std::sync::Arc;
use std::time::Duration;

use life_core::{BigUint, Engine, Life, Pattern, Settings};
use life_workbench::host::{Host, TakingTurns, Time};
use life_workbench::picture::Subject;
use life_workbench::{Button, Command, Effect, Key, Setup, Speed, Workbench};

use crate::shelf::Shelf;
use crate::{bench, bench_with, glider, host, keys, settle};

/// Under this rule a soup never settles, so no engine can skip ahead.
fn chaos(side: u32) -> Life {
    let mut soup = Life::new(side, side).unwrap();
    soup.set_rule("B34/S34".parse().unwrap());
    soup.init_random_seeded(0.4, 1).unwrap();
    soup
}

fn chaos_on_the_plane(engine: Engine) -> Life {
    let soup = chaos(64);
    let mut life = Life::plane(&soup.pattern());
    life.set_rule(soup.rule().clone());
    life.set_settings(Settings::default().engine(engine));
    life
}

fn ticks(bench: &mut Workbench, count: usize, now: Time) {
    for _ in 0..count {
        bench.tick(now);
    }
}

fn generation(bench: &Workbench) -> u128 {
    bench.life().generation().try_into().unwrap()
}

#[test]
fn an_endless_jump_yields_and_escape_stops_it_at_a_true_generation() {
    let on_the_plane = [Engine::Auto, Engine::Tiles, Engine::HashLife].map(chaos_on_the_plane);
    for mut start in on_the_plane.into_iter().chain([chaos(200)]) {
        let mut bench = bench(start.clone());
        "g1e30".chars().for_each(|c| bench.press(Key::Char(c)));
        bench.press(Key::Enter);
        ticks(&mut bench, 60, Time::ZERO);
        assert!(bench.is_busy());

        bench.press(Key::Escape);
        ticks(&mut bench, 3, Time::ZERO);
        assert!(!bench.is_busy());
        // HashLife shows nothing until its first jump is whole.
        let may_be_jumping = bench.life().engine() == Engine::HashLife;
        assert!(generation(&bench) > 0 || may_be_jumping);
        start.advance(generation(&bench)).unwrap();
        assert!(*bench.life() == start);
    }
}

#[test]
fn commands_take_effect_in_the_middle_of_a_step() {
    let speed = Speed { delay: Duration::ZERO, step: BigUint::from(1u32) << 80 };
    let mut bench =
        Workbench::new(chaos(200).into(), Setup { speed, ..Setup::default() }, host(Arc::default()));
    ticks(&mut bench, 30, Time::ZERO);
    let before = bench.raster().cell;
    bench.perform(Command::ZoomIn);
    assert!(bench.raster().cell > before);

    bench.perform(Command::RunOrPause);
    ticks(&mut bench, 3, Time::ZERO);
    assert!(!bench.is_busy());
    let paused_at = generation(&bench);
    assert!(paused_at > 0);
    ticks(&mut bench, 30, Time::from_secs(1));
    assert_eq!(generation(&bench), paused_at);
}

#[test]
fn a_long_way_back_yields_and_leaves_the_present_alone_if_stopped() {
    let mut bench = bench(chaos(200));
    keys(&mut bench, "g20000\n");
    let present = bench.life().clone();
    bench.perform(Command::StepBack);
    ticks(&mut bench, 4, Time::ZERO);
    assert!(bench.is_busy());
    keys(&mut bench, "\x1b");
    assert!(*bench.life() == present);
}

#[test]
fn a_run_keeps_to_the_time_that_it_is_given() {
    let speed = Speed { delay: Duration::from_millis(100), step: 2u32.into() };
    let setup = Setup { speed, steps: Some(3), ..Setup::default() };
    let mut bench = Workbench::new(Life::plane(&glider()).into(), setup, host(Arc::default()));
    for (milliseconds, expected) in [(0, 0), (99, 0), (100, 2), (199, 2), (200, 4), (300, 6), (900, 6)] {
        ticks(&mut bench, 10, Time::from_millis(milliseconds));
        assert_eq!(generation(&bench), expected, "at {milliseconds} ms");
    }
    assert_eq!(bench.effects(), [Effect::Finished]);
}

#[test]
fn a_run_with_no_delay_makes_many_steps_for_each_frame() {
    let setup = Setup { speed: Speed { delay: Duration::ZERO, step: 1u32.into() }, ..Setup::default() };
    let mut bench = Workbench::new(Life::plane(&glider()).into(), setup, host(Arc::default()));
    ticks(&mut bench, 100, Time::ZERO);
    assert_eq!(generation(&bench), 0);
    ticks(&mut bench, 2, Time::from_millis(10));
    assert!(generation(&bench) > 10);
}

#[test]
fn the_run_keeps_up_with_a_stroke() {
    let mut bench = bench(Life::new(40, 30).unwrap());
    settle(&mut bench);
    bench.mouse_moved(Some((0, 5)));
    bench.mouse_pressed(Button::Left);
    for x in 1..40 {
        bench.mouse_moved(Some((x, 5)));
        bench.tick(Time::ZERO);
        assert!(!bench.is_busy());
    }
    assert_eq!(bench.life().population(), 40u32.into());
}

#[test]
fn quitting_sees_a_save_through() {
    let files = Arc::new(Shelf::default());
    let mut bench = bench_with(Life::plane(&Pattern::from_cells([(0, 0), (1, 0)])), files.clone());
    settle(&mut bench);
    bench.perform(Command::Save);
    bench.press(Key::Enter);
    assert_eq!(files.text("pattern.rle"), None);
    drop(bench);
    assert!(files.text("pattern.rle").unwrap().ends_with("2o!\n"));
}

/// Does something with short turns and with no budget, and holds that only the ticks differ.
fn assert_takes_turns<T: PartialEq + std::fmt::Debug>(
    life: &Life,
    act: impl Fn(&mut Workbench),
    outcome: impl Fn(&mut Workbench, &Shelf) -> T,
) {
    let [(in_turns, many), (at_once, few)] = [200, u64::MAX].map(|budget| {
        let files = Arc::new(Shelf::default());
        let host = Host { executor: Box::new(TakingTurns::new(budget)), files: files.clone() };
        let setup = Setup { size: [200, 200], running: false, ..Setup::default() };
        let mut bench = Workbench::new(life.clone().into(), setup, host);
        settle(&mut bench);
        let before = outcome(&mut bench, &files);
        act(&mut bench);
        let ticks = ticks_until_idle(&mut bench);
        let after = outcome(&mut bench, &files);
        assert_ne!(after, before);
        (after, ticks)
    });
    assert_eq!(in_turns, at_once);
    assert!(many > few + 10, "{many} ticks against {few}");
}

fn ticks_until_idle(bench: &mut Workbench) -> u32 {
    let mut count = 0;
    while count == 0 || bench.is_active() {
        bench.tick(Time::ZERO);
        count += 1;
    }
    count
}

fn soup_on_the_plane() -> Life {
    let mut soup = Life::new(30, 30).unwrap();
    soup.init_random_seeded(0.4, 1).unwrap();
    Life::plane(&soup.pattern())
}

#[test]
fn identifying_takes_turns() {
    let report = |bench: &mut Workbench, _: &Shelf| bench.panel().map(|panel| panel.lines);
    assert_takes_turns(&soup_on_the_plane(), |bench| bench.perform(Command::Identify), report);
}

#[test]
fn the_search_for_an_ending_takes_turns() {
    let nature = |bench: &mut Workbench, _: &Shelf| bench.survey().nature;
    assert_takes_turns(&soup_on_the_plane(), |bench| bench.perform(Command::Step), nature);
}

#[test]
fn labelling_takes_turns() {
    let mut life = soup_on_the_plane();
    life.advance(300).unwrap();
    assert_takes_turns(&life, |bench| bench.perform(Command::Labels), |bench, _| bench.survey().objects);
}

#[test]
fn looking_ahead_takes_turns() {
    let place_a_gun = |bench: &mut Workbench| {
        bench.pick_up("Gosper glider gun");
        bench.mouse_moved(Some((100, 100)));
    };
    assert_takes_turns(&soup_on_the_plane(), place_a_gun, |bench, _| bench.raster().inks);
}

#[test]
fn pictures_take_turns() {
    assert_picture_takes_turns("view.gif");
    assert_picture_takes_turns("view.png");
}

fn assert_picture_takes_turns(name: &str) {
    let save = |bench: &mut Workbench| {
        bench.perform(Command::SavePicture(Subject::View));
        bench.retype(name);
        bench.press(Key::Enter);
    };
    assert_takes_turns(&chaos(12), save, |_, files| files.bytes(name));
}
