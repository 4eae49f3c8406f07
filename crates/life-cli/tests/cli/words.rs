//! The French words that options take.

use crate::Desk;

#[test]
fn a_french_word_does_what_the_english_one_does() {
    let desk = Desk::new();
    for (command, english, french) in [
        ("run block --json --topology", "torus", "tore"),
        ("run block --json --topology", "bounded", "bords-morts"),
        ("run block --json --lang fr --topology", "bounded", "borné"),
        ("run --seed 1 --json --topology", "plane", "plan"),
        ("run block --json --engine", "tiles", "tuiles"),
        ("run block --to", "coords", "coordonnees"),
        ("convert block - --to", "table", "tableau"),
        ("block --steps 1 --style", "blocks", "blocs"),
        ("info block --lang", "fr", "français"),
    ] {
        assert_eq!(desk.stdout(&format!("{command} {french}")), desk.stdout(&format!("{command} {english}")));
    }
    let picture = |lines: &str| {
        desk.stdout(&format!("render block -o a.png --grid {lines}"));
        desk.bytes("a.png")
    };
    assert!(picture("oui") == picture("on") && picture("non") == picture("off"));
    assert!(desk.error("check --style booléens -- no-such-program").contains("no-such-program"));
}

#[test]
fn help_and_errors_show_the_words_of_their_language() {
    let desk = Desk::new();
    let in_one_line = |text: String| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for (lang, words) in [("en", "torus, bounded, plane"), ("fr", "tore, bords-morts, plan")] {
        assert!(in_one_line(desk.stdout(&format!("run --help --lang {lang}"))).contains(words));
        assert!(desk.error(&format!("run --topology rond --lang {lang}")).contains(words));
        assert!(desk.stdout(&format!("completions bash --lang {lang}")).contains("torus bounded plane"));
    }
    assert_eq!(desk.json("run block --topology tore --lang fr")["topology"], "torus");
}
