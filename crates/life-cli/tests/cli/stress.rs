//! Trouble from the system ends in a right result or a clear error, with the earlier file whole.

use std::io::Read;
use std::process::Stdio;

use crate::{Desk, error, text};

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let desk = Desk::new();
    let mut child =
        desk.command("gun --steps 0").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), String::new()));
}

#[test]
fn a_save_that_fails_part_way_leaves_the_earlier_file() {
    let desk = Desk::new().with("out.rle", "earlier");
    let said = error(&desk.shell("ulimit -f 8; life run --seed 1 --size 900x900 -o out.rle"));
    assert!(said.contains("out.rle") && said.contains("larger than the system allows"), "{said}");
    assert!(error(&desk.shell("chmod a-w out.rle; life run gun -o out.rle")).contains("permission denied"));
    assert_eq!((desk.bytes("out.rle"), desk.0.path().read_dir().unwrap().count()), (b"earlier".into(), 1));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    assert!(error(&Desk::new().shell("life run gun --to rle >/dev/full")).contains("disk is full"));
}

#[test]
fn an_explosive_rule_stops_at_the_memory_limit_and_keeps_its_world() {
    let (desk, world) = (Desk::new(), "run --seed 1 --size 20x20 --topology plane --rule seeds");
    for engine in ["auto", "dense", "tiles", "hashlife"] {
        let said = desk.error(&format!("{world} -g 1e9 --memory 2M --engine {engine} -o out.mc"));
        let saved = desk.json("run out.mc");
        assert!(
            said.contains("memory") && said.contains(&format!("generation {}", saved["generation"])),
            "{said}"
        );
        assert_eq!(
            saved["population"],
            desk.json(&format!("{world} -g {}", saved["generation"]))["population"]
        );
    }
}

#[test]
fn escape_codes_in_a_file_or_its_name_are_never_printed() {
    let desk = Desk::new()
        .with("a.rle", "#N \x1b[2Jx\n#C \x1b]0;t\x07\nx = 3, y = 1\n3o!")
        .with("\x1b[1m", "\x1b[2J?");
    for arguments in
        ["run a.rle --to rle", "convert a.rle - --to cells", "info a.rle", "run \x1b[1m", "run --\x1b[1m"]
    {
        let output = desk.command(arguments).output().unwrap();
        let printed = [output.stdout, output.stderr].concat();
        assert!(!printed.is_empty() && !printed.contains(&0x1b), "{arguments:?}");
    }
}
