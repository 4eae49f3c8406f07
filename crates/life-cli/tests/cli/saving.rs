//! No way of naming an output loses a file or a run.

use crate::{Desk, error, text};

/// It would take hours, so it ends well only if it is refused at the start.
const ENDLESS: &str = "timeout 60 life run --seed 1 --size 2000x2000 --rule B34/S34 -g 1e9";

#[test]
fn a_descriptor_is_written_where_its_owner_left_it() {
    for (line, added) in [
        ("life run blinker -o /dev/stdout >> log", "3o!"),
        ("life convert blinker /dev/fd/1 --to coords >> log", "2,0"),
        ("life run blinker -o /dev/fd/3 3>> log", "3o!"),
        ("life run blinker --csv /dev/stderr 2>> log", "0,3"),
        ("{ echo earlier; life run blinker --csv /dev/stdout; } > log", "0,3"),
        ("ln -s /dev/stdout out.rle; life run blinker -o out.rle >> log", "3o!"),
    ] {
        let desk = Desk::new().with("log", "earlier\n");
        assert!(desk.shell(line).status.success(), "{line}");
        let log = text(&desk.bytes("log"));
        assert!(
            log.starts_with("earlier\n") && log.contains(added) && !log.contains("span"),
            "{line}: {log}"
        );
    }
}

#[test]
fn the_world_and_the_table_cannot_share_a_file() {
    for outputs in
        ["-o new.csv --csv ./new.csv", "-o old.txt --csv link", "--to rle --csv old.txt >> old.txt"]
    {
        let desk = Desk::new().with("old.txt", "earlier");
        let said = error(&desk.shell(&format!("ln -s old.txt link; life run gun {outputs}")));
        assert!(said.contains("same file"), "{outputs}: {said}");
        assert_eq!(
            (desk.bytes("old.txt"), desk.0.path().read_dir().unwrap().count()),
            (b"earlier".into(), 2)
        );
    }
}

#[test]
fn the_table_does_not_replace_the_pattern() {
    let desk = Desk::new().with("grid.csv", "1,1,1\n");
    assert!(desk.error("run grid.csv --csv ./grid.csv").contains("own file"));
    assert_eq!(desk.bytes("grid.csv"), b"1,1,1\n");
}

#[test]
fn a_target_that_cannot_be_written_is_refused_before_the_run() {
    let desk = Desk::new().with("locked.rle", "earlier");
    desk.shell("chmod a-w locked.rle; mkdir folder.rle; ln -s absent/a.rle lost.rle");
    let long = "n".repeat(300) + ".rle";
    for target in
        ["locked.rle", "folder.rle", "lost.rle", "new.rle/", "locked.rle/a.rle", "/proc/a.rle", &long]
    {
        for option in ["-o", "--every 1e6 --csv"] {
            assert!(error(&desk.shell(&format!("{ENDLESS} {option} {target}"))).contains(target), "{target}");
        }
    }
}

#[test]
fn a_format_that_turns_out_too_small_costs_neither_the_world_nor_the_table() {
    let desk = Desk::new().with("out.mc", "earlier");
    for (target, kept) in
        [("out.rle", "out-2.mc"), ("out.apgcode", "out-3.mc"), ("out.cells.gz", "out.mc.gz")]
    {
        let said = desk.error(&format!("run gun -g 3e20 --every 1e20 --csv {target}.csv -o {target}"));
        assert!(said.contains(target) && said.contains(&format!("saved in {kept}")), "{said}");
        assert_eq!(
            desk.json(&format!("run {kept}"))["population"],
            desk.json("run gun -g 3e20")["population"]
        );
        assert_eq!(text(&desk.bytes(&format!("{target}.csv"))).lines().count(), 5);
        assert!(!desk.0.path().join(target).exists());
    }
    assert_eq!(desk.bytes("out.mc"), b"earlier");
}

#[cfg(target_os = "linux")]
#[test]
fn a_table_that_cannot_be_written_does_not_cost_the_world() {
    let desk = Desk::new();
    assert!(desk.error("run gun -g 30 --csv /dev/full -o out.rle").contains("disk is full"));
    assert_eq!(desk.json("run out.rle")["generation"], 30);
}

#[test]
fn convert_warns_of_the_states_that_it_drops() {
    let desk = Desk::new().with("in.rle", "x = 3, y = 1, rule = LifeHistory\nABC!");
    assert!(text(&desk.shell("life convert in.rle out.cells").stderr).contains("extra states"));
    assert_eq!(text(&desk.shell("life convert in.rle out.rle").stderr), "");
}
