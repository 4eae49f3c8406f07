//! A phone: what fingers do, and whether everything fits.

use life_core::Pattern;
use life_web::{Event, Surface, Visit};
use life_workbench::{Outline, Pixel};

use crate::visitor::{GLIDER, PHONE, Visitor, visit};

/// With cells of 24 pixels.
fn empty_world() -> Visitor {
    let mut visitor = Visitor::arrive(visit(PHONE));
    visitor.press(&["Empty world"]);
    assert_eq!(visitor.bench().magnification(), 24.0);
    visitor
}

fn in_a_row(length: i64) -> Pattern {
    Pattern::from_cells((0..length).map(|x| (x, 0)))
}

/// Where the glider is on the canvas.
fn outline(visitor: &mut Visitor) -> Outline {
    visitor.keys("^a");
    let outline = visitor.bench().scene().selection.unwrap();
    visitor.keys("\x1b");
    outline
}

#[test]
fn a_trembling_tap_switches_one_cell_and_a_drag_draws_from_where_it_landed() {
    let mut visitor = empty_world();
    visitor.touch(&[
        &[(178, 200)],
        &[(183, 203)],
        &[(185, 200)],
        &[(185, 200)],
        &[(185, 200)],
        &[(184, 200)],
    ]);
    assert_eq!(visitor.cells().at_origin(), in_a_row(1));
    visitor.press_at((178, 200));
    assert!(visitor.cells().is_empty());

    for steps in [2, 12] {
        let path: Vec<[Pixel; 1]> = (0..=steps).map(|step| [(70 + 96 * step / steps, 200)]).collect();
        visitor.touch(&path.iter().map(|step| &step[..]).collect::<Vec<_>>());
        assert_eq!(visitor.cells().at_origin(), in_a_row(5));
        visitor.press(&["Undo"]);
        assert!(visitor.cells().is_empty());
    }
}

#[test]
fn two_fingers_pan_and_pinch_and_draw_nothing() {
    let mut visitor = Visitor::with_file(PHONE, GLIDER);
    let (cells, before) = (visitor.cells(), outline(&mut visitor));
    // The first finger is already sliding when the second lands, and is the last to lift.
    visitor.touch(&[
        &[(80, 200)],
        &[(100, 200)],
        &[(100, 200), (200, 200)],
        &[(130, 250), (234, 250)],
        &[(130, 250)],
        &[(10, 300)],
    ]);
    assert_eq!(outline(&mut visitor).start, (before.start.0 + 32, before.start.1 + 50));
    assert_eq!(visitor.bench().magnification(), 24.0);

    visitor.touch(&[&[(150, 200)], &[(150, 200), (210, 200)], &[(112, 200), (248, 200)]]);
    assert_eq!(visitor.bench().magnification(), 48.0);
    for _ in 0..3 {
        visitor.touch(&[&[(20, 200)], &[(20, 200), (340, 200)], &[(160, 200), (200, 200)]]);
    }
    assert_eq!(visitor.bench().magnification(), 0.125);
    assert_eq!(visitor.cells(), cells);
}

#[test]
fn a_touch_that_the_system_takes_draws_nothing_and_presses_nothing() {
    let mut visitor = empty_world();
    for place in [(100, 200), visitor.place_of("New soup")] {
        visitor.send(visitor.touched(&[place]));
        visitor.send(Event::TouchCancelled);
        assert!(visitor.cells().is_empty());
    }
}

#[test]
fn a_pattern_from_the_library_follows_the_finger_and_lands_where_it_lifts() {
    let placed = |steps: &[&[Pixel]]| {
        let mut visitor = empty_world();
        visitor.press(&["Patterns, world and rule", "Glider"]);
        visitor.reads("Touch the grid to place the pattern");
        visitor.touch(steps);
        visitor.cells()
    };
    let tapped = placed(&[&[(250, 400)]]);
    assert_eq!(tapped.population(), 5u32.into());
    assert_eq!(placed(&[&[(100, 300)], &[(180, 350)], &[(250, 400)]]), tapped);
}

#[test]
fn a_pattern_replaces_the_first_soup_and_a_double_tap_on_it_draws_nothing() {
    let mut visitor = Visitor::arrive(visit(PHONE));
    visitor.press(&["Patterns, world and rule"]);
    let row = visitor.place_of("Pulsar");
    for _ in 0..2 {
        for places in [&[row][..], &[]] {
            visitor.handle(visitor.touched(places));
            visitor.pass(60);
        }
    }
    visitor.wait();
    assert_eq!(visitor.bench().counts(), "generation 0, population 48");
}

#[test]
fn a_wide_pattern_is_carried_in_full_view_and_run_puts_it_down() {
    let mut visitor = empty_world();
    visitor.press(&["Patterns, world and rule", "Gosper glider gun"]);
    let carried = visitor.bench().scene().carried.unwrap();
    assert!(carried.start.0 >= 0 && carried.end.0 <= 360, "{carried:?}");
    visitor.press(&["Run"]);
    assert_eq!(visitor.bench().counts(), "generation 0, population 36");
}

#[test]
fn a_field_stays_above_the_keyboard() {
    let mut visitor = empty_world();
    visitor.press(&["Patterns, world and rule", "Rule", "Width, in cells"]);
    visitor.send(Event::Resized { surface: Surface { size: [360, 320], ..PHONE } });
    let field = visitor.page.gui().text_field().unwrap();
    assert!(field.start.1 > 96 && field.end.1 < 290, "{field:?}");
}

#[test]
fn a_long_trip_can_be_stopped_with_no_key() {
    let mut visitor = Visitor::with_file(PHONE, "x = 0, y = 0, rule = B2/S:T200,200\n!");
    visitor.press(&["New soup", "Go to generation…"]);
    visitor.keys("1e12");
    visitor.handle(Event::Typed { text: "\n".into() });
    visitor.pass(500);
    visitor.press(&["Stop"]);
    assert!(*visitor.life().generation() < 1_000_000u32.into());
}

#[test]
fn every_screen_fits_a_phone_with_targets_for_fingers() {
    // Each leads to another screen, and two Escapes lead back.
    let screens = ["", "^a", "g", "u", "w", "h", "^s", "^p", "o", "^e", "i", " m^ry", " m^n"];
    for (size, is_french) in
        [[360, 640], [640, 360], [768, 1024]].into_iter().flat_map(|size| [(size, false), (size, true)])
    {
        let mut visitor = Visitor::arrive(Visit { is_french, ..visit(Surface { size, ..PHONE }) });
        visitor.send(Event::File { name: "a.rle".into(), bytes: GLIDER.into() });
        for keys in screens {
            visitor.keys(keys);
            if !is_french {
                // The words for fingers and those for keys must both fit.
                visitor.send(visitor.touched(&[]));
            }
            for control in visitor.controls() {
                let Outline { start, end } = control.place;
                assert!(start.0 >= 0 && end.0 <= size[0].into(), "{control:?} after {keys} at {size:?}");
            }
            visitor.keys("\x1b\x1b");
        }
    }

    let mut visitor = Visitor::arrive(visit(PHONE));
    let buttons = visitor.controls().into_iter().filter(|control| !control.name.contains(['·', '%']));
    let small = |place: Outline| place.end.0 - place.start.0 < 43 || place.end.1 - place.start.1 < 43;
    let small: Vec<String> =
        buttons.filter(|control| small(control.place)).map(|control| control.name).collect();
    // A slider's rail is thin, but long.
    assert_eq!(small, ["Speed"]);
}
