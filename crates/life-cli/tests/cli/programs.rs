//! `check` on whole programs.

use serde_json::{Value, json};

use crate::Desk;

/// The report on a program that computes with `life run` and `options`, and prints through `filter`.
fn checked(options: &str, filter: &str) -> Value {
    let script = format!("life run - --from ascii --topology torus -g 1 --to ascii {options} | {filter}");
    crate::json(&Desk::new().with("mine.sh", &script).shell("life check --json -- sh mine.sh"))
}

/// Ways to print that leave no doubt.
const CLEAR: &[&str] = &[
    "sed '1s/^/Entrez la grille : /'",
    "sed '1s/^/\x1b[2J\x1b[H/; s/#/\x1b[32m#\x1b[0m/g'",
    "sed '1s/^/\x1b]0;Game of Life\x07\x1b[?25l\x1b(B\x1b7\x1bc/; $s/$/\x1b8\x1b[K/'",
    "sed '1i Generation: 1'",
    "tr '#.' 'X-'",
    "tr '#.' 'X_' | sed 's/./|&/g; s/$/|/'",
    "tr '#.' 'X ' | sed 's/./& /g'",
    "tr . ' ' | sed 's/ *$//'",
    "sed 's/[.]/  /g; s/#/██/g'",
    "sed 's/[.]/\t/g; s/#/1\t/g; s/\t$//'",
    "{ printf '\\n\\n\\n'; tr '#.' 'O '; echo 'Stop with Ctrl-C.'; }",
    "{ echo Title; echo; tr '#.' 'O ' | sed 's/^/   /; s/ *$//; G'; echo '====='; }",
    "tr '#.' '+ ' | sed '1s/^/Grid: /'",
    "tr '#.' 'O ' | sed '1s/^/Grille/'",
    "sed 's/#/⬜/g; s/[.]/⬛/g'",
    "sed 's/./&&/g'",
    "sed 's/^/#/; s/$/#/'",
    "tr . ' ' | sed 's/^/|/; s/$/|/'",
    "sed 's/#/\x1b[47m \x1b[0m/g; s/[.]/\x1b[40m \x1b[0m/g'",
    "tr '#' 0",
    "sed 's/#/\x1b[7m \x1b[0m/g; s/[.]/ /g'",
    "{ echo ---; yes '' | head -30; sed 's/#/🟩/g; s/[.]/🟫/g'; }",
    "tr '#.' ' #'",
    "sed 's/#/[]/g; s/[.]/  /g; s/^/║/; s/$/║/; 1{h; s/./═/g; G}; ${p; s/./═/g}'",
    "tr . ' ' | sed 's/^/#/; s/$/#/; 1{h; s/./#/g; G}; ${p; s/./#/g}'",
    "sed 's/#/ @ |/g; s/[.]/   |/g; s/^/|/; p; s/|/+/g; s/[ @]/-/g'",
    "sed 's/#/🐸/g; s/[.]/  /g'",
    "tr '#.' 10 | awk '{ print NR - 1, $0 }'",
];

#[test]
fn a_right_program_passes_however_it_prints() {
    for filter in CLEAR {
        assert_eq!(checked("", filter)["verdict"], "correct", "{filter}");
    }
}

#[test]
fn a_wrong_program_is_diagnosed_however_it_prints() {
    for filter in CLEAR {
        let report = checked("--rule B36/S23", filter);
        assert_eq!([&report["verdict"], &report["diagnosis"]], ["wrong", "wrong-rule"], "{filter}");
    }
}

#[test]
fn what_might_be_right_is_never_called_wrong() {
    for filter in [
        "sed 's/[.]/\x1b[C/g'",
        "sed 's/[.]/x/'",
        "sed 's/#/\x1b[1m█/g; s/[.]/\x1b[2m█/g'",
        "tr '#.' 'O ' | sed -z 's/^[ \\n]*//'",
        "life run - --from ascii --to coords | sed -E 's/(.*),(.*)/\\2,\\1/'",
    ] {
        let verdict = checked("", filter)["verdict"].clone();
        assert!(verdict == "unreadable" || verdict == "correct", "{filter}: {verdict}");
    }
}

#[test]
fn an_echo_of_the_grid_is_not_taken_for_the_answer() {
    let next = "life run in --from ascii --topology torus -g 1 --to ascii";
    for script in [
        format!("tee in; {next} | sed 's/[.]/mort /g; s/#/vivant /g'"),
        format!("cat > in; {next} | sed 's/^/ -> /' | paste -d '' in -"),
    ] {
        let output = Desk::new().with("mine.sh", &script).shell("life check --json -- sh mine.sh");
        assert_eq!(crate::json(&output)["verdict"], "unreadable", "{script}");
    }
}

#[test]
fn the_reverse_of_the_marks_sent_may_be_a_negated_rule() {
    assert_eq!(checked("", "tr '#.' '.#'")["verdict"], "unreadable");
}

#[test]
fn a_row_too_many_is_no_box() {
    for filter in ["sed '$p'", "sed 's/.$/&&/'", "sed '$p' | tr '#.' 'O '"] {
        assert_ne!(checked("", filter)["verdict"], "correct", "{filter}");
    }
}

#[test]
fn dead_edges_hide_no_other_mistake_and_excuse_none() {
    let diagnoses = |options: &str, rule: &str| {
        let script = format!("life run - --from ascii --topology bounded --rule {rule} -g 1 --to ascii");
        let output =
            Desk::new().with("mine.sh", &script).shell(&format!("life check --json {options} -- sh mine.sh"));
        crate::json(&output)["diagnoses"].clone()
    };
    assert_eq!(diagnoses("", "B23/S23"), json!(["wrong-rule"]));
    assert_eq!(diagnoses("--topology torus", "B23/S23"), json!(["wrong-rule", "wrong-edges"]));
    assert_eq!(diagnoses("", "B3/S23"), json!(["wrong-edges"]));
}

#[test]
fn edges_are_hinted_at_only_when_they_could_be_the_cause() {
    let says_edges = |after: &str| {
        let desk = Desk::new()
            .with("a.txt", ".......\n##.....\n##.....\n.......\n.......\n.......\n")
            .with("b.txt", after);
        let told = crate::text(&desk.shell("life check a.txt b.txt").stdout);
        assert!(told.contains("No classic mistake"), "{told}");
        told.contains("--topology")
    };
    assert!(says_edges(".......\n##....#\n##.....\n.......\n.......\n.......\n"));
    assert!(!says_edges(".......\n##.....\n##.....\n....#..\n.......\n.......\n"));
}

#[test]
fn another_topology_is_named_only_if_it_gives_the_answer() {
    let told = |grid: &str| {
        let desk = Desk::new().with("a.txt", "..###..\n.......\n#......\n#......\n#......\n.......\n");
        let answer = format!("life run a.txt --topology bounded -g 1 --to ascii {grid} > b.txt");
        crate::text(&desk.shell(&format!("{answer}; life check a.txt b.txt")).stdout)
    };
    assert!(told("").contains("--topology bounded"));
    let wraps_sideways = told("| sed '4s/.$/#/'");
    assert!(
        wraps_sideways.contains("wrong-edges") && !wraps_sideways.contains("--topology"),
        "{wraps_sideways}"
    );
}

#[test]
fn a_module_is_sent_to_grade() {
    let desk = Desk::new().with("mine.py", include_str!("../../../../docs/examples/jeudelavie.py"));
    for line in ["life check mine.py", "life check python3 mine.py", "life check -- true mine.py"] {
        assert!(crate::text(&desk.shell(line).stderr).contains("life grade mine.py"), "{line}");
    }
    let desk = Desk::new().with("own.py", "def suite(g): pass");
    assert!(crate::text(&desk.shell("life check -- true own.py").stderr).contains("life grade"));
}

#[test]
fn a_plain_grid_that_is_wrong_in_a_new_way_is_still_wrong() {
    for filter in ["sed 's/##/#./'", "sed '$d'", "tr '#' .", "tr . '#'"] {
        assert_eq!(checked("", filter)["verdict"], "wrong", "{filter}");
    }
}

#[test]
fn a_program_is_tried_on_grids_one_cell_across() {
    for filter in ["sed 's/^#$/./'", "sed '1{$s/#/./g}'", "sed 's/^#$/./' | tr '#.' 'O '"] {
        let report = checked("", filter);
        let rows: Vec<&str> = report["input"].as_str().unwrap().lines().collect();
        assert!(report["verdict"] == "wrong" && (rows.len() == 1 || rows[0].len() == 1), "{filter}");
    }
    assert_eq!(checked("", "sed '/^.$/d'")["verdict"], "unreadable");
}

#[test]
#[ignore = "needs Python"]
fn a_tiny_torus_allows_each_fair_count_of_neighbours() {
    const PROGRAM: &str = "
import sys
g = sys.stdin.read().split()
h, w = len(g), len(g[0])
def cell(x, y):
    around = [((x + i) % w, (y + j) % h) for i in (-1, 0, 1) for j in (-1, 0, 1)]
    n = sum(g[v][u] == '#' for u, v in NEIGHBOURS)
    return '#' if n == 3 or n == 2 and g[y][x] == '#' else '.'
for y in range(h): print(''.join(cell(x, y) for x in range(w)))
";
    for neighbours in ["[c for c in around if c != (x, y)]", "set(around) - {(x, y)}"] {
        let desk = Desk::new().with("mine.py", &PROGRAM.replace("NEIGHBOURS", neighbours));
        let report = crate::json(&desk.shell("life check --json -- python3 mine.py"));
        assert_eq!(report["verdict"], "correct", "{neighbours}");
    }
}

#[test]
fn a_program_that_misbehaves_gets_a_verdict() {
    for (program, verdict) in [
        ("false", "crash"),
        ("sleep 60", "timeout"),
        ("yes", "flood"),
        ("echo bonjour", "unreadable"),
        ("cat", "wrong"),
    ] {
        let output = Desk::new().shell(&format!("life check --json --timeout 2s -- {program}"));
        assert_eq!((output.status.code(), &crate::json(&output)["verdict"]), (Some(1), &json!(verdict)));
    }
}

#[test]
#[ignore = "needs Python"]
fn each_classic_mistake_in_a_program_is_named() {
    let right = include_str!("../../../../docs/examples/my_life.py");
    for (from, to, diagnosis) in [
        ("", "", None),
        (" if (dx, dy) != (0, 0)", "", Some("counts-itself")),
        ("in around)", "in around if 0 <= x + dx < width and 0 <= y + dy < height)", Some("wrong-edges")),
        ("(dx, dy) != (0, 0)", "dx != 0 and dy != 0", Some("wrong-neighbours")),
        ("count == 3 or", "count >= 3 or", Some("wrong-rule")),
        (
            "return count == 3 or (count == 2 and grid[y][x])",
            "grid[y][x] = count == 3 or (count == 2 and grid[y][x]); return grid[y][x]",
            Some("in-place-update"),
        ),
        (
            "in range(height):\n    print(\"\".join(\"#\" if lives(x, y) else \".\" for x in range(width",
            "in range(width):\n    print(\"\".join(\"#\" if lives(y, x) else \".\" for x in range(height",
            Some("swapped-axes"),
        ),
    ] {
        let desk = Desk::new().with("mine.py", &right.replacen(from, to, 1));
        let report = crate::json(&desk.shell("life check --json -- python3 mine.py"));
        assert_eq!(
            (&report["correct"], &report["diagnosis"]),
            (&json!(diagnosis.is_none()), &json!(diagnosis))
        );
    }
}
