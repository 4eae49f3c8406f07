//! A few cells on a grid that no screen could show whole.

use life_core::Life;
use life_workbench::{Command, Workbench};

use crate::{bench, glider, keys};

fn glider_on_torus(side: u32) -> Workbench {
    let mut life = Life::new(side, side).unwrap();
    life.insert(&glider(), side / 3, side / 5).unwrap();
    bench(life)
}

#[test]
fn the_view_fits_the_cells_of_a_vast_grid_and_the_whole_of_a_small_one() {
    assert!(glider_on_torus(2000).magnification() < 1.0);
    for side in [3000, 2_000_000_000] {
        let mut bench = glider_on_torus(side);
        assert!(bench.magnification() >= 1.0, "{side}");
        keys(&mut bench, "[[[[[[[[g1000\n");
        assert!(bench.magnification() < 1.0);
        bench.perform(Command::Fit);
        assert!(bench.magnification() >= 1.0, "{side}");
    }
}
