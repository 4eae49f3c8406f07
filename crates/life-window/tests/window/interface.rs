//! The parts of the interface, each as its user meets it.

use life_core::{Lang, Topology};
use life_gui::{Display, Input, Keystroke, Named};
use life_workbench::{Button, Direction, Outline, Wheel};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::user::{User, middle};

fn english() -> User {
    User::new(Lang::En)
}

fn click(user: &mut User, names: &[&str]) {
    names.iter().for_each(|name| user.click(name, name));
}

fn press(user: &mut User, key: Named) {
    user.send(Input::Key(key.into()));
    user.wait();
}

fn overlap(a: Outline, b: Outline) -> bool {
    a.start.0 < b.end.0 && b.start.0 < a.end.0 && a.start.1 < b.end.1 && b.start.1 < a.end.1
}

#[test]
fn what_cannot_act_is_greyed_and_still_has_its_tooltip_and_key() {
    let mut user = english();
    let undo = user.control("Undo", "");
    assert!(!undo.is_enabled && !user.control("Previous generation", "").is_enabled);
    user.click_at(middle(undo.place));
    assert!(!user.reads("Nothing to undo", ""));
    user.point((undo.place.start.0 + 5, undo.place.start.1 + 5));
    (0..3).for_each(|_| user.wait());
    assert!(user.reads("Ctrl+Z", ""));
    user.click_cell((3, 3));
    assert!(user.control("Undo", "").is_enabled);
}

#[test]
fn every_bar_and_dialog_fits_a_small_screen_at_any_text_size() {
    let mut user = User::new(Lang::Fr);
    user.gui.resize(Display::plain([1008, 552]));
    for enlargements in ["", "^+^+^+^+^+^+"] {
        user.keys(&format!("{enlargements}^a"));
        let canvas = user.gui.canvas();
        let cells = (canvas.end.0 - canvas.start.0) * (canvas.end.1 - canvas.start.1);
        assert!(cells > 1008 * 552 / 2 || !enlargements.is_empty());
        let parts: [(&str, &[&str]); 3] = [
            (
                "",
                &[
                    "Lancer",
                    "Chronologie",
                    "Vitesse",
                    "Nouvelle soupe",
                    "Désélectionner",
                    "Règle",
                    "Panneau latéral",
                ],
            ),
            ("^s", &["Enregistrer", "Dossier parent"]),
            ("\x1bh", &["Fermer", "Le jeu de la vie"]),
        ];
        for (keys, names) in parts {
            user.keys(keys);
            for name in names {
                let Outline { start, end } = user.control("", name).place;
                assert!(
                    start.0 >= 0 && start.1 >= 0 && end.0 <= 1008 && end.1 <= 552,
                    "{name}: {start:?} {end:?}"
                );
            }
        }
        user.keys("\x1b");
    }
}

#[test]
fn an_explanation_covers_neither_the_cell_nor_its_neighbours_and_follows_a_step() {
    let mut user = english();
    user.gui.resize(Display::plain([1008, 552]));
    click(&mut user, &["Explain a cell"]);
    for (x, y) in [(0, 0), (49, 0), (25, 25), (0, 49), (49, 49)] {
        user.click_cell((x, y));
        user.wait();
        let block = Outline { start: user.pixel_of((x - 2, y - 2)), end: user.pixel_of((x + 2, y + 2)) };
        let sentence =
            user.gui.controls().into_iter().find(|text| text.name.starts_with(&format!("Cell {x},{y} ")));
        assert!(!overlap(sentence.unwrap().place, block), "{x},{y}");
    }
    user.keys(" ");
    assert!(*user.life().generation() == 1u32.into() && user.reads("Cell 49,49 ", ""));
}

#[test]
fn the_projector_shows_only_the_grid_and_the_transport() {
    let mut user = english();
    click(&mut user, &["Projector mode"]);
    assert_eq!((user.gui.canvas().start, user.gui.canvas().end.0), ((0, 0), 1350));
    assert!(
        user.reads("Run", "")
            && !user.reads("File", "")
            && !user.reads("Draw", "")
            && !user.reads("Glider", "")
    );
    user.keys("\x1b");
    assert!(user.reads("File", ""));
}

#[test]
fn the_light_theme_covers_the_whole_interface() {
    let mut user = english();
    let whole = Outline { start: (0, 0), end: (1350, 720) };
    let dark_share = |user: &User| {
        user.pixels(whole).iter().filter(|&&pixel| pixel >> 16 < 0x60).count() * 100 / (1350 * 720)
    };
    user.keys("^n");
    assert!(dark_share(&user) > 95);
    click(&mut user, &["Light or dark theme"]);
    assert!(dark_share(&user) < 5);
}

#[test]
fn the_rule_and_the_grid_are_changed_with_the_mouse() {
    let mut user = english();
    click(&mut user, &["Rule", "Birth with 6"]);
    assert!(user.reads("born with 3 or 6 live neighbours", "") && user.reads("HighLife B36/S23", ""));
    click(&mut user, &["Known rules", "Maze", "Edges", "Klein bottle", "100×100"]);
    assert_eq!(user.life().rule().to_string(), "B3/S12345");
    assert_eq!(user.life().topology(), "K100*,100".parse().unwrap());
    click(&mut user, &["Edges", "Dead edges", "Width, in cells"]);
    user.keys("120\n");
    assert_eq!(user.life().topology(), Topology::bounded(120, 100).unwrap());
    let whole = user.life().clone();
    click(&mut user, &["20×20"]);
    assert!(user.reads("did not fit", "") && user.life().population() > 100u32.into());
    click(&mut user, &["Undo"]);
    assert_eq!(*user.life(), whole);
}

#[test]
fn the_slider_sets_the_speed() {
    let mut user = english();
    let slider = user.control("Speed", "").place;
    user.drag(middle(slider), (slider.start.0, middle(slider).1));
    assert_eq!(user.gui.bench().scene().status.speed.delay.as_secs(), 4);
    user.drag(middle(slider), (slider.end.0, middle(slider).1));
    assert_eq!(user.gui.bench().scene().status.speed.step, 64u32.into());
}

#[test]
fn notes_are_typed_in_real_fields_and_saved() {
    let mut user = english();
    user.keys("^eqrst");
    press(&mut user, Named::Home);
    press(&mut user, Named::Delete);
    user.keys("^a^x^v^v\tZoé\tone\ntwo^sa\n");
    assert!(!user.has_quit);
    assert!(user.saved("a.rle").contains("#N rstrst\n#O Zoé\n#C one\n#C two\n"), "{}", user.saved("a.rle"));
    assert!(!user.gui.bench().has_unsaved_work());
}

#[test]
fn the_file_dialog_says_where_it_is_goes_up_and_offers_the_open_file() {
    let mut user = english();
    std::fs::create_dir_all(user.folder().join("class/week 1")).unwrap();
    std::fs::write(user.folder().join("class/week 1/toad.cells"), ".OOO\nOOO.\n").unwrap();
    click(&mut user, &["File", "Open…", "class", "week 1"]);
    assert!(user.reads("/class/week 1/", ""));
    click(&mut user, &["toad.cells", "Open", "File", "Save…", "Up one folder", "Save"]);
    assert!(user.saved("class/toad.cells").contains(".OOO"));
    click(&mut user, &["File", "Save…", "Save"]);
    assert!(user.reads("class/toad.cells exists", ""));
    click(&mut user, &["Cancel", "File", "Save…", "MC", "Save"]);
    assert!(user.saved("class/toad.mc").starts_with("[M2]"));
    user.keys("^n^sLeçon 2.1\n");
    assert!(user.saved("class/Leçon 2.1.rle").contains("x = 0"));
    user.keys("^sx.doc\n");
    assert!(user.reads("names no format", "") && user.reads("Up one folder", ""));
}

#[test]
fn saving_after_a_run_says_what_the_file_will_hold_and_offers_the_drawing() {
    let mut user = english();
    user.keys("^n");
    user.click_cell((3, 3));
    user.keys("g7\n^s");
    assert!(user.reads("generation 7 (0 cells)", ""));
    click(&mut user, &["Take generation 0", "Save"]);
    assert!(user.saved("pattern.rle").ends_with("o!\n") && !user.gui.bench().has_unsaved_work());
}

#[test]
fn the_view_is_saved_as_a_picture_at_its_zoom() {
    let mut user = english();
    click(&mut user, &["File", "Picture of the view…", "Save"]);
    let png = std::fs::read(user.folder().join("pattern.png")).unwrap();
    // Fifty cells of 12 pixels, and the line that closes the grid.
    assert_eq!(png[16..24], [601u32.to_be_bytes(); 2].concat());
    click(&mut user, &["File", "Picture of the view…", "GIF", "Save"]);
    assert!(std::fs::read(user.folder().join("pattern.gif")).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn a_pattern_is_dragged_from_the_library_or_found_by_its_keys() {
    let mut user = english();
    user.keys("^n");
    let (from, to) = (middle(user.control("Pulsar", "").place), user.pixel_of((25, 25)));
    user.drag(from, to);
    assert_eq!(user.life().population(), 48u32.into());
    user.keys("^zo");
    press(&mut user, Named::Arrow(Direction::Down));
    user.keys("\n");
    assert_eq!(user.life().population(), 36u32.into());
    user.keys("otoad\n");
    user.keys(" ");
    assert_eq!(user.gui.bench().counts(), "generation 1, population 6");
}

#[test]
fn a_drag_from_the_library_that_is_given_up_draws_nothing() {
    let mut user = english();
    let (from, to) = (middle(user.control("Pulsar", "").place), user.pixel_of((25, 25)));
    user.point(from);
    user.send(Input::Pressed(Button::Left));
    user.point(to);
    user.keys("\x1b");
    user.send(Input::Released);
    assert!(!user.gui.bench().has_unsaved_work());
}

#[test]
fn closing_offers_to_save_first_and_then_goes_on() {
    let mut user = english();
    user.click_cell((3, 3));
    user.send(Input::Close);
    click(&mut user, &["Save first…", "Cancel"]);
    assert!(!user.has_quit);
    user.send(Input::Close);
    user.keys("\n");
    click(&mut user, &["Save"]);
    user.wait();
    assert!(user.has_quit && user.saved("pattern.rle").contains("x = 50"));
}

#[test]
fn paused_and_untouched_it_asks_for_no_frame() {
    let mut user = english();
    for keys in ["", "^e", "\x1bo", "\t", "\x1b^s", "\x1bh"] {
        user.keys(keys);
        (0..4).for_each(|_| user.wait());
        assert!(!(0..100).any(|_| user.tick(100)), "after {keys:?}");
    }
}

#[test]
fn random_input_at_any_size_is_survived() {
    let mut user = english();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut pick = move |count: usize| random.next_u32() as usize % count;
    // No key here opens a file dialog, and the clicks stay below the menus.
    let typed: Vec<char> = " b-grn[]ftdsmxy<>c*ouwealkvzh12345.,j/()".chars().collect();
    let named = [
        Named::Escape,
        Named::Escape,
        Named::Tab,
        Named::Function(5),
        Named::Function(9),
        Named::Arrow(Direction::Up),
    ];
    for event in 0..1500 {
        let [width, height] = user.gui.size().map(usize::from);
        match pick(20) {
            0 => user.gui.resize(Display::plain(
                [[1, 1], [40, 700], [900, 30], [500, 400], [1008, 552], [1008, 552]][pick(6)],
            )),
            1..=3 => user.send(Input::Key(named[pick(named.len())].into())),
            4..=8 => user.send(Input::Moved(Some((pick(width + 20) as i32 - 10, 60 + pick(height) as i32)))),
            9..=11 => user.send(Input::Pressed([Button::Left, Button::Left, Button::Other][pick(3)])),
            12..=14 => user.send(Input::Released),
            15 => user.send(Input::Turned([Wheel::Up, Wheel::Down][pick(2)])),
            16 => user.send(Input::Key(Keystroke::Shortcut(b"zyxcvarle+-"[pick(11)].into()))),
            _ => user.send(Input::Key(Keystroke::Typed(typed[pick(typed.len())]))),
        }
        user.tick(10);
        if event % 5 == 0 {
            user.paint();
            let Outline { start, end } = user.gui.canvas();
            assert!(start.0 < end.0 && start.1 < end.1);
        }
    }
}
