//! `census --soups`: Catagolue's soups, going on after a stop, hauls, and parts that are merged.

use serde_json::{Value, json};

use crate::Desk;

fn search(options: &str) -> String {
    format!("census --root k_abc {options}")
}

impl Desk {
    fn with_part(self, name: &str, options: &str) -> Desk {
        let report = self.stdout(&search(&format!("{options} --json")));
        self.with(name, &report)
    }
}

#[test]
fn each_sample_opens_as_a_soup_that_has_its_object() {
    let desk = Desk::new();
    let report = desk.json(&search("--soups 40 --first 100 --symmetry d4_+2"));
    assert!(report["samples"].as_object().unwrap().len() > 8);
    for (code, samples) in report["samples"].as_object().unwrap() {
        let soup = desk.json(&format!("census --soup k_abc{} --symmetry D4_+2", samples[0]));
        assert!(soup["objects"][code].as_u64() > Some(0), "{code}");
    }
    let longest = &report["long_lived"][0];
    let soup = desk.json(&format!("info --soup k_abc{} --symmetry D4_+2", longest["soup"]));
    assert_eq!(soup["lifespan"], longest["lifespan"]);
}

#[test]
fn parts_add_up_to_one_run_however_they_were_saved() {
    let desk = Desk::new()
        .with_part("a", "--soups 70")
        .with_part("b", "--soups 30 --first 70")
        .with_part("c", "--soups 50 --first 100");
    let whole = desk.json(&search("--soups 150 --haul whole.txt"));
    assert_eq!(desk.json("census --merge c a b --haul merged.txt"), whole);
    assert_eq!(desk.bytes("merged.txt"), desk.bytes("whole.txt"));

    let text = |name| crate::text(&desk.bytes(name));
    // PowerShell redirects to UTF-16.
    let wide = "\u{feff}".to_owned() + &text("a").replace('\n', "\r\n");
    std::fs::write(
        desk.0.path().join("wide"),
        Vec::from_iter(wide.encode_utf16().flat_map(u16::to_le_bytes)),
    )
    .unwrap();
    std::fs::write(desk.0.path().join("two"), text("b") + &text("c")).unwrap();
    assert_eq!(desk.json("census --merge wide two"), whole);

    let with_gap = desk.command("census --merge a c --json").output().unwrap();
    assert!(crate::text(&with_gap.stderr).contains("70 to 99"));
    let desk = desk.with("ac", &crate::text(&with_gap.stdout));
    assert_eq!(desk.json("census --merge ac b"), whole);
}

#[test]
fn parts_of_different_searches_are_refused() {
    let desk = Desk::new().with_part("a", "--soups 10");
    let report = crate::text(&desk.bytes("a"));
    let desk = desk
        .with_part("overlap", "--soups 10 --first 8")
        .with_part("rule", "--soups 2 --first 10 --rule B38/S23")
        .with_part("symmetry", "--soups 2 --first 10 --symmetry D8_1")
        .with_part("limit", "--soups 2 --first 10 --limit 5000")
        .with("root", &report.replace("k_abc", "k_abd"))
        .with("cut", &report[..report.len() / 2])
        .with("empty", "")
        .with("miscounted", &report.replacen("\"soups\":10", "\"soups\":11", 1))
        .with("escape", &report.replace("xs4_33", "xs4\\u001b[2J"))
        .with("old", r#"{"objects":{},"seeds":{},"soups":1,"seed":0,"unsettled":[]}"#);
    for (file, cause) in [
        ("a", "0 to 9"),
        ("overlap", "8 to 9"),
        ("rule", "B3/S23 and B38/S23"),
        ("symmetry", "D8_1"),
        ("limit", "none and 5000"),
        ("root", "k_abd"),
        ("cut", "cut short"),
        ("empty", "empty"),
        ("miscounted", "ranges"),
        ("escape", "xs4"),
        ("old", "does not name its rule"),
        ("absent", "absent"),
    ] {
        let said = desk.error(&format!("census --merge a {file}"));
        assert!(said.contains(file) && said.contains(cause) && !said.contains('\u{1b}'), "{said}");
    }
}

#[test]
fn a_saved_search_goes_on_and_no_other_replaces_it() {
    let desk = Desk::new().with("notes.txt", "mine");
    desk.stdout(&search("--soups 50 --save s.json"));
    let whole = desk.json(&search("--soups 120"));
    assert_eq!(desk.json(&search("--soups 120 --save s.json")), whole);
    for other in ["--soups 200 --first 1", "--soups 200 --symmetry C2_1"] {
        assert!(desk.error(&search(&format!("{other} --save s.json"))).contains("another search"), "{other}");
    }
    assert!(desk.error(&search("--soups 60 --save s.json")).contains("already holds 120"));
    assert_eq!(serde_json::from_slice::<Value>(&desk.bytes("s.json")).unwrap(), whole);
    desk.error(&search("--soups 1 --save notes.txt"));
    assert_eq!(desk.bytes("notes.txt"), b"mine");
}

#[test]
fn the_reports_of_each_release_still_open() {
    for (saved, options) in [
        (include_str!("saved/0.4-catagolue.json"), "--root k_abc --symmetry C2_2 --first 10"),
        (include_str!("saved/0.4-seeded.json"), "--random 0.4 --seed 7 --rule B38/S23 --limit 900"),
    ] {
        let desk = Desk::new().with("s.json", saved);
        assert_eq!(desk.json("census --merge s.json"), serde_json::from_str::<Value>(saved).unwrap());
        let longer = format!("census --soups 20 {options}");
        assert_eq!(desk.json(&format!("{longer} --save s.json")), desk.json(&longer));
    }
}

#[test]
fn a_haul_is_laid_out_as_apgsearch_does() {
    let desk = Desk::new();
    let report = desk.json(&search("--soups 30 --haul h.txt --rule B38/S23 --symmetry C2_4"));
    let haul = crate::text(&desk.bytes("h.txt"));
    let [header, table, samples] = haul.split("\n\n").collect::<Vec<_>>()[..] else { panic!("{haul}") };
    let total: u64 = report["objects"].as_object().unwrap().values().filter_map(Value::as_u64).sum();
    let keys =
        "@MD5 4c9ef61eeff1c4cd302a545673c678e6\n@ROOT k_abc\n@RULE b38s23\n@SYMMETRY C2_4\n@NUM_SOUPS 30";
    assert!(header.ends_with(&format!("{keys}\n@NUM_OBJECTS {total}")), "{header}");
    let rows =
        table.strip_prefix("@CENSUS TABLE\n").unwrap().lines().map(|line| line.split_once(' ').unwrap());
    let rows: Vec<(&str, u64)> = rows.map(|(code, count)| (code, count.parse().unwrap())).collect();
    assert!(rows.is_sorted_by_key(|&(_, count)| std::cmp::Reverse(count)));
    assert_eq!(Value::from_iter(rows), report["objects"]);
    assert!(samples.starts_with("@SAMPLE_SOUPIDS\n") && samples.contains("\nxs4_33 0 "), "{samples}");
}

#[test]
fn a_switch_engine_is_news_and_its_code_is_explained() {
    const CODE: &str = "yl144_1_16_afb5f3db909e60548f086e22ee3353ac";
    let desk = Desk::new().with("code.txt", CODE);
    let output = desk.command("census --root k_big --first 343355 --soups 10 --json").output().unwrap();
    assert!(
        crate::text(&output.stderr).contains(&format!("switch engine ({CODE}): life --soup k_big343360"))
    );
    assert_eq!(
        [&crate::json(&output)["objects"][CODE], &crate::json(&output)["unsettled"]],
        [&json!(1), &json!([])]
    );
    for pattern in [CODE, "code.txt", "zz_LINEAR", "ov_p30", "methuselah_25k", "PATHOLOGICAL"] {
        assert!(desk.error(&format!("info {pattern}")).contains("does not hold the cells"), "{pattern}");
    }
}

#[test]
fn options_that_cannot_work_say_why() {
    for (arguments, cause) in [
        ("census --root a", "--soups"),
        ("census --soups 5 --first 3", "--root"),
        ("census --soups 5 --symmetry D8_1", "--root"),
        ("census --soups 5 --root a --seed 1", "--seed"),
        ("census --soups 5 --root a --symmetry D8", "D8_1"),
        ("census --soups 5 --root a --rule B2/S", "do not settle"),
        ("census --soups 5 --root a --rule B3/S23:T20,20", "plane"),
        ("census --soups 5 --root a --save f --haul f", "same file"),
        ("census --soups 3 --root a --first 18446744073709551614", "2^64"),
        ("run --symmetry D8_1", "--soup"),
        ("run glider --soup a", "--soup"),
    ] {
        assert!(Desk::new().error(arguments).contains(cause), "{arguments}");
    }
}

#[cfg(unix)]
#[test]
fn a_search_that_is_killed_or_stopped_loses_no_soup_and_counts_none_twice() {
    use rustix::process::{Pid, Signal, kill_process};

    let desk = Desk::new();
    let saved = || {
        desk.0
            .path()
            .read_dir()
            .unwrap()
            .flatten()
            .map(|file| file.path())
            .find(|path| path.extension().is_some_and(|it| it == "json"))
    };
    let report = || Some(serde_json::from_slice::<Value>(&std::fs::read(saved()?).ok()?).unwrap());
    let soups = || report().map_or(0, |report| report["soups"].as_u64().unwrap());
    for signal in [Signal::KILL, Signal::TERM] {
        let before = soups();
        let mut endless = desk.command(&search("--soups 1e15 --symmetry D8_1"));
        let child =
            endless.stdout(std::process::Stdio::null()).stderr(std::process::Stdio::piped()).spawn().unwrap();
        let mut looks = (0..3000).inspect(|_| std::thread::sleep(std::time::Duration::from_millis(20)));
        let has_saved = looks.any(|_| soups() > before);
        kill_process(Pid::from_child(&child), signal).unwrap();
        let said = crate::text(&child.wait_with_output().unwrap().stderr);
        assert!(has_saved && said.contains("going on from") == (before > 0), "{said}");
    }
    let so_far = search(&format!("--soups {} --symmetry D8_1", soups()));
    std::fs::rename(saved().unwrap(), desk.0.path().join("kept")).unwrap();
    assert_eq!(desk.json(&format!("{so_far} --save kept")), desk.json(&so_far));
    assert_eq!(saved(), None, "a search that ends removes its own file");
}
