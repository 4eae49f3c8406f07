//! What a beginner and a builder do on a laptop, with the mouse, in both languages.

use life_core::{Lang, Life, Pattern};
use life_formats::Document;

use crate::user::{User, middle};

const GLIDER: [(i32, i32); 5] = [(6, 15), (7, 16), (5, 17), (6, 17), (7, 17)];

fn beginner(user: &mut User) {
    user.click("Empty world", "Monde vide");
    GLIDER.into_iter().for_each(|cell| user.click_cell(cell));
    user.look();
    let glider = Pattern::from_cells(GLIDER.map(|(x, y)| (x.into(), y.into())));
    assert_eq!(user.life().pattern(), glider);

    user.run_to(24);
    user.look();
    assert!(user.life().pattern() != glider && user.life().population() == 5u32.into());

    let timeline = user.control("Timeline", "Chronologie").place;
    let (_, y) = middle(timeline);
    user.drag((timeline.end.0 - 8, y), (timeline.start.0, y));
    user.look();
    assert_eq!(user.life().pattern(), glider);

    user.click("Explain a cell", "Expliquer une cellule");
    user.click_cell((5, 16));
    user.look();
    assert!(user.reads("has 3 live neighbours, so it is born", "a 3 voisines vivantes, donc elle naît"));

    user.click("Gosper glider gun", "Canon de Gosper");
    user.click_cell((25, 30));
    user.look();
    let drawing = user.life().clone();
    assert_eq!(drawing.population(), 41u32.into());

    user.click("File", "Fichier");
    user.click("Save…", "Enregistrer…");
    user.keys("mine");
    user.click("Save", "Enregistrer");
    assert_eq!(Document::parse(user.saved("mine.rle").as_bytes()).unwrap().to_life().unwrap(), drawing);

    user.click("Empty world", "Monde vide");
    user.look();
    assert!(user.life().pattern().is_empty());
    user.click("File", "Fichier");
    user.click("Open…", "Ouvrir…");
    user.click("mine.rle", "mine.rle");
    user.click("Open", "Ouvrir");
    user.look();
    assert_eq!(*user.life(), drawing);
}

/// Whether the guns still fire, and yet nothing is left over.
fn has_period_30(life: &Life) -> bool {
    let after = |generations: u128| {
        let mut later = life.clone();
        later.advance(generations).unwrap();
        later.pattern()
    };
    after(300) == after(330) && after(300) != after(315)
}

fn labels(user: &User) -> Vec<String> {
    user.gui.bench().scene().labels.into_iter().map(|(_, name)| name).collect()
}

fn builder(user: &mut User) {
    user.click("Open: Gosper glider gun", "Ouvrir : Canon de Gosper");
    user.click("Zoom out", "Zoom arrière");
    user.click("Zoom out", "Zoom arrière");
    user.click("Zoom out", "Zoom arrière");
    user.click("Gosper glider gun", "Canon de Gosper");
    user.click("Flip left to right", "Retourner horizontalement");
    let place = user.pixel_of((64, 4));
    user.point(place);
    user.look();
    assert!(user.reads("In 180 generations", "Dans 180 générations"));
    user.click_at(place);
    assert!(!has_period_30(user.life()));

    user.click("One cell right", "Une cellule à droite");
    user.click("One cell down", "Une cellule vers le bas");
    user.click("Rewind the pattern", "Faire reculer le motif");
    assert!(!has_period_30(user.life()));
    user.click("Advance the pattern", "Faire avancer le motif");
    user.look();
    assert!(user.reads("36x9 at 47,1", "36x9 en (47 ; 1)"));
    assert!(has_period_30(user.life()));
    user.keys("g600\n");
    user.look();
    assert_eq!(user.life().population(), 102u32.into());

    user.click("Undo", "Annuler");
    while user.life().population() > 36u32.into() {
        user.click("Undo", "Annuler");
    }
    user.click("Find a pattern", "Chercher un motif");
    user.keys("fishhook");
    user.click("Eater", "Mangeur");
    user.click_cell((35, 22));
    user.look();
    assert!(has_period_30(user.life()));
    user.keys("g615\na");
    user.look();
    assert!(labels(user).iter().any(|name| name == "Eater" || name == "Mangeur"), "{:?}", labels(user));
}

#[test]
fn a_beginner_draws_runs_drags_back_asks_why_places_a_gun_saves_and_reopens() {
    [Lang::En, Lang::Fr].into_iter().for_each(|lang| beginner(&mut User::new(lang)));
}

#[test]
fn a_builder_aims_a_gun_at_a_gun_then_at_an_eater() {
    [Lang::En, Lang::Fr].into_iter().for_each(|lang| builder(&mut User::new(lang)));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_beginner_in_the_real_window() {
    [Lang::En, Lang::Fr].into_iter().for_each(|lang| beginner(&mut User::with_real_window(lang)));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_builder_in_the_real_window() {
    [Lang::En, Lang::Fr].into_iter().for_each(|lang| builder(&mut User::with_real_window(lang)));
}
