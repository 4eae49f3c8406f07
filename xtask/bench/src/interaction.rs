//! The window's drawing and its response to a key, without a display.

use std::time::Duration;

use anyhow::{Result, ensure};
use life_core::{Lang, Life};
use life_gui::Screen;
use life_workbench::{Command, Setup, Speed, Workbench};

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
fn settle(workbench: &mut Workbench) {
    workbench.tick(life_native::now());
    while workbench.is_busy() {
        std::thread::sleep(Duration::from_millis(1));
        workbench.tick(life_native::now());
    }
}

fn measure(bench: &mut Bench, name: &str, life: Life) -> Result<()> {
    let mut screen = Screen::around([1920, 1080], 1, Lang::En);
    screen.resize((1920, 1080));
    let speed = Speed { delay: Duration::ZERO, step: (1u64 << 40).into() };
    let mut workbench = Workbench::new(
        life.into(),
        Setup { size: screen.canvas_size(), running: false, speed, ..Setup::default() },
        life_native::host(),
    );
    settle(&mut workbench);

    (0..3).for_each(|_| workbench.perform(Command::ZoomOut));
    let mut slowest = 0f64;
    let mut lit = 0;
    for _ in 0..18 {
        slowest = slowest.max(median((0..5).map(|_| timed(|| screen.paint(&mut workbench)).0).collect()));
        lit += screen.pixels().iter().filter(|&&pixel| pixel == 0xffffff).count();
        workbench.perform(Command::ZoomIn);
    }
    ensure!(lit > 0, "no cell was drawn");
    bench.table.add(
        &format!("{name}, slowest zoom"),
        format!("{:.0} frames/s", 1.0 / slowest),
        "60 at 1920x1080".into(),
        Some(1.0 / slowest / 60.0),
        Some(1.0),
    );

    workbench.perform(Command::Fit);
    let mut slowest = 0f64;
    for _ in 0..5 {
        workbench.perform(Command::RunOrPause);
        std::thread::sleep(Duration::from_millis(150));
        let pause = || {
            workbench.perform(Command::RunOrPause);
            settle(&mut workbench);
            screen.paint(&mut workbench)
        };
        slowest = slowest.max(timed(pause).0);
    }
    ensure!(*workbench.life().generation() > 0u32.into(), "the world did not run");
    bench.table.add(
        "- pause at full speed, slowest of 5",
        format!("{:.0} ms", slowest * 1e3),
        "100 ms".into(),
        Some(0.1 / slowest),
        Some(1.0),
    );
    Ok(())
}
