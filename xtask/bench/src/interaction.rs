//! The window's drawing and its response to a key, without a display.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use life_core::Life;
use life_gui::{Display, Gui, Input, Keystroke, Platform};
use life_workbench::{Setup, Speed, Workbench};

use crate::bench::Bench;
use crate::measure::{median, timed};

pub(crate) fn run(bench: &mut Bench) -> Result<()> {
    let name = "window, 16384x16384 soup";
    if bench.begin(name) {
        let mut soup = Life::new(16384, 16384)?;
        soup.init_random_seeded(0.5, 1)?;
        measure(bench, name, soup)?;
    }
    let name = "window, metapixel-galaxy";
    let file = "HashLife/metapixel-galaxy.mc.gz";
    match bench.peers.pattern(file).filter(|_| bench.begin(name)) {
        Some(file) => measure(bench, name, life_formats::load(file)?),
        None => Ok(()),
    }
}

/// Waits until all that was asked of the workbench is done.
fn settle(gui: &mut Gui) {
    gui.tick(life_native::now());
    while gui.bench().is_busy() {
        std::thread::sleep(Duration::from_millis(1));
        gui.tick(life_native::now());
    }
}

fn type_keys(gui: &mut Gui, keys: &str) {
    keys.chars().for_each(|key| gui.handle(Input::Key(Keystroke::Typed(key))));
}

/// Lets the world get somewhere, and returns the seconds that the slowest pause took to show.
fn run_and_pause(gui: &mut Gui, pixels: &mut Vec<u32>) -> Result<f64> {
    let start = gui.bench().life().generation().clone();
    let mut slowest = 0f64;
    // A pause drops the pass under way, so a slow machine must be left longer.
    for milliseconds in [250, 1000, 4000, 16000] {
        type_keys(gui, "p");
        std::thread::sleep(Duration::from_millis(milliseconds));
        let pause = || {
            type_keys(gui, "p");
            settle(gui);
            gui.paint(pixels);
        };
        slowest = slowest.max(timed(pause).0);
        if *gui.bench().life().generation() > start {
            return Ok(slowest);
        }
    }
    bail!("the world did not run")
}

fn measure(bench: &mut Bench, name: &str, life: Life) -> Result<()> {
    let speed = Speed { delay: Duration::ZERO, step: (1u64 << 40).into() };
    let setup = Setup { running: false, speed, ..Setup::default() };
    let workbench = Workbench::new(life.into(), setup, life_native::host(Vec::new()));
    let mut gui = Gui::new(workbench, Platform::Window, Display::plain([1920, 1080]), 1.0);
    let mut pixels = Vec::new();
    settle(&mut gui);

    type_keys(&mut gui, "[[[");
    let mut slowest = 0f64;
    let mut lit = 0;
    for _ in 0..18 {
        // The pointer moves, so that the widgets over the cells are drawn anew in each frame.
        let frame = |step: i32| {
            gui.handle(Input::Moved(Some((800 + 70 * (step % 2), 500))));
            timed(|| gui.paint(&mut pixels)).0
        };
        slowest = slowest.max(median((0..5).map(frame).collect()));
        let middle_rows = pixels.chunks(1920).skip(100).take(800);
        lit += middle_rows.flat_map(|row| &row[100..1500]).filter(|&&pixel| pixel << 8 == 0xffffff00).count();
        type_keys(&mut gui, "]");
    }
    ensure!(lit > 0, "no cell was drawn");
    bench.table.add(
        &format!("{name}, slowest zoom"),
        format!("{:.0} frames/s", 1.0 / slowest),
        "60 at 1920x1080".into(),
        Some(1.0 / slowest / 60.0),
        Some(1.0),
    );

    type_keys(&mut gui, "f");
    let mut slowest = 0f64;
    for _ in 0..5 {
        slowest = slowest.max(run_and_pause(&mut gui, &mut pixels)?);
    }
    bench.table.add(
        "- pause at full speed, slowest of 5",
        format!("{:.0} ms", slowest * 1e3),
        "100 ms".into(),
        Some(0.1 / slowest),
        Some(1.0),
    );
    Ok(())
}
