//! Rules of more than two states, as the interface offers them.

use life_core::Lang;
use life_workbench::{Outline, Tints, states};

use crate::user::User;

fn colour_of(user: &mut User, cell: (i32, i32)) -> u32 {
    let (x, y) = user.pixel_of(cell);
    user.paint();
    user.pixels(Outline { start: (x, y), end: (x + 1, y + 1) })[0]
}

#[test]
fn a_state_is_picked_drawn_and_shown_in_its_colour_in_either_theme_and_language() {
    for lang in [Lang::En, Lang::Fr] {
        let mut user = User::new(lang);
        user.keys("^nuwireworld\n");
        let rule = user.life().full_rule().clone();
        for state in 1..4 {
            let title = states::title(&rule, state, lang);
            user.click(&title, &title);
            user.click_cell((10 + i32::from(state), 20));
            assert_eq!(user.life().state(10 + i64::from(state), 20), state);
        }
        for ground in [0x000000, 0xffffff] {
            let tints = Tints::new(&rule.colours(), ground);
            let shown = [10, 11, 12, 13].map(|x| colour_of(&mut user, (x, 20)));
            assert_eq!(shown, [0, 1, 2, 3].map(|state| tints.of(state)));
            user.keys("z");
        }
    }
}

#[test]
fn the_last_of_256_states_is_picked_from_the_list() {
    let mut user = User::new(Lang::En);
    user.keys("^nu23/3/256\n");
    user.click("State to draw…", "");
    user.keys("255\n");
    user.click_cell((20, 20));
    assert_eq!(user.life().state(20, 20), 255);
    user.click("State 250 (dying)", "");
    assert_eq!(user.gui.bench().scene().pen, Some(250));
}

#[test]
fn one_button_shows_the_history_which_outlasts_a_switch_of_the_rule() {
    let mut user = User::new(Lang::Fr);
    user.click("", "Afficher l'historique");
    user.keys(" ");
    assert!(user.life().state_counts().contains_key(&2));
    user.click("", "Règle");
    user.click("", "Naissance avec 6");
    assert_eq!(user.life().full_rule().to_string(), "B36/S23History");
    user.keys("uwireworld\n");
    assert!(!user.control("", "Afficher l'historique").is_enabled);
}

#[test]
fn birth_with_no_neighbour_is_a_switch_like_the_others_and_is_explained() {
    let mut user = User::new(Lang::En);
    user.click("Rule", "");
    user.click("Birth with 0", "");
    assert_eq!(user.life().rule().to_string(), "B03/S23");
    assert!(user.reads("shown in negative", ""));
}
