//! One memory limit, shared among the running world and its copies.

use std::sync::Arc;

use life_core::{Engine, Life, Settings, Topology};
use life_workbench::{Colours, Command, Workbench};

use crate::shelf::Shelf;
use crate::{bench, bench_with, glider, keys, panel_text, settle};

const LIMIT: usize = 8 << 20;
/// A grid of this side takes a quarter of the limit, less a little.
const LARGEST_SIDE: u32 = 4032;

fn glider_on_grid(side: u32) -> Life {
    // Or so sparse a world would leave its grid.
    let settings = Settings::default().engine(Engine::Dense).memory(LIMIT);
    let mut life = Life::with_settings(Topology::torus(side, side).unwrap(), settings).unwrap();
    life.insert(&glider(), 5, 5).unwrap();
    life
}

fn assert_lacks_memory(bench: &Workbench) {
    let said = panel_text(bench);
    assert!(said.contains("share of the memory limit of 8.0 MiB") && said.contains("--memory"), "{said}");
}

#[test]
fn a_grid_that_leaves_no_memory_still_plays_steps_back_and_undoes_its_last_edit() {
    let start = glider_on_grid(LARGEST_SIDE);
    let mut bench = bench(start.clone());
    keys(&mut bench, "g5\nb");
    assert_eq!(bench.life().pattern(), glider().translated(6, 6));

    keys(&mut bench, "^a");
    bench.perform(Command::Clear);
    settle(&mut bench);
    assert!(bench.life().pattern().is_empty());
    keys(&mut bench, "^z");
    assert_eq!(bench.life().pattern(), glider().translated(6, 6));
    keys(&mut bench, "g0\n");
    assert_eq!(*bench.life(), start);
}

#[test]
fn the_run_stops_at_its_share_and_names_the_whole_limit() {
    let mut soup = Life::new(256, 256).unwrap();
    soup.init_random_seeded(0.3, 1).unwrap();
    let mut life = Life::plane(&soup.pattern());
    life.set_rule("B1/S1".parse().unwrap());
    life.set_settings(Settings::default().engine(Engine::Tiles).memory(LIMIT));

    let mut bench = bench(life);
    keys(&mut bench, "g1e6\n");
    assert_lacks_memory(&bench);
    assert!(bench.life().clone().advance(64).is_ok(), "it had taken the whole limit");
}

#[test]
fn what_is_shown_and_kept_has_the_limit_that_the_user_gave() {
    let mut bench = bench(glider_on_grid(40));
    for typed in ["  ", "b", "^a^x", "^z", "wplane\n", " ", "^r", " r", "^ny"] {
        keys(&mut bench, typed);
        for life in [bench.life(), &bench.work().start, &bench.world().life] {
            assert_eq!(life.settings().memory_limit(), LIMIT, "after {typed:?}");
        }
    }
}

#[test]
fn side_work_that_outgrows_its_share_says_so_and_the_world_plays_on() {
    let colours = Command::Colours(Colours::Changes);
    for command in [Command::Identify, Command::Labels, colours] {
        let mut bench = bench(glider_on_grid(2560));
        bench.perform(command);
        settle(&mut bench);
        assert_lacks_memory(&bench);
        assert!(!bench.is_on(command));
        keys(&mut bench, "\x1bg4\n");
        assert_eq!(bench.life().pattern(), glider().translated(6, 6));
    }
}

#[test]
fn a_grid_that_leaves_no_memory_is_still_saved() {
    let files = Arc::new(Shelf::default());
    let mut bench = bench_with(glider_on_grid(LARGEST_SIDE), files.clone());
    keys(&mut bench, "^s\n");
    assert!(files.text("pattern.rle").unwrap().contains("3o"));
}
