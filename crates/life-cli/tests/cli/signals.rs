//! A signal ends every kind of work, and keeps what can be kept.

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Output, Stdio};
use std::sync::{Arc, Once};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use signal_hook::consts::SIGINT;

use crate::{Desk, LIFE, json, text};

const CHAOS: &str = "--seed 1 --size 300x300 --topology plane --rule B34/S34";

fn start(command: &mut Command) -> Child {
    // If the tests were started with Ctrl-C ignored, the program would rightly ignore it too.
    // A handler is not inherited.
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| _ = signal_hook::flag::register_conditional_default(SIGINT, Arc::new(true.into())));
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Sends Ctrl-C after a while, and waits for the end without reading what the program prints.
#[track_caller]
fn interrupted(desk: &Desk, arguments: &str, after: Duration) -> Output {
    let mut child = start(&mut desk.command(arguments));
    std::thread::sleep(after);
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let mut looks = (0..1000).inspect(|_| std::thread::sleep(Duration::from_millis(20)));
    let has_ended = looks.any(|_| child.try_wait().unwrap().is_some());
    let _ = child.kill();
    let output = child.wait_with_output().unwrap();
    let is_interrupted = output.status.code() == Some(130) || output.status.signal() == Some(SIGINT);
    assert!(has_ended && is_interrupted, "{arguments}: {:?} {}", output.status, text(&output.stderr));
    output
}

/// Until a run has begun, Ctrl-C ends the program with nothing to save, so this tries ever later.
fn interrupted_run(desk: &Desk, arguments: &str) -> Output {
    let mut attempts = (0..8).map(|i| interrupted(desk, arguments, Duration::from_millis(150 << i)));
    attempts.find(|output| !output.stderr.is_empty()).unwrap()
}

#[test]
fn ctrl_c_saves_a_whole_generation() {
    let desk = Desk::new();
    let stopped = interrupted_run(&desk, &format!("run {CHAOS} -g 1e15 --json -o out.mc"));
    let generation = &json(&stopped)["generation"];
    assert!(text(&stopped.stderr).contains(&format!("generation {generation}")));
    assert_eq!(
        desk.stdout("run out.mc --to coords"),
        desk.stdout(&format!("run {CHAOS} -g {generation} --to coords"))
    );
}

#[test]
fn ctrl_c_keeps_the_table_and_does_not_wait_for_a_pipe() {
    for world in [CHAOS, "block", "--random 0 --seed 1 --topology plane"] {
        let desk = Desk::new();
        desk.shell("mkfifo pipe.rle");
        let stopped = interrupted_run(&desk, &format!("run {world} -g 1e7 --csv out.csv -o pipe.rle"));
        let table = text(&desk.bytes("out.csv"));
        let last = table.lines().last().unwrap().split(',').next().unwrap();
        assert!(text(&stopped.stderr).contains(&format!("generation {last}\n")), "{world}");
    }
}

#[test]
fn ctrl_c_ends_every_analysis_and_every_wait_for_a_reader() {
    let desk = Desk::new().with("a.txt", "###\n");
    desk.shell("mkfifo pipe.rle pipe.png");
    desk.stdout(&format!("run {CHAOS} -o soup.rle"));
    for arguments in [
        &format!("info {CHAOS} --limit 1e9"),
        &format!("census {CHAOS} --limit 1e9"),
        &format!("render {CHAOS} --frames 9999 --every 1000 -o a.gif"),
        "check a.txt a.txt --topology plane --rule B12/S1 -g 1e15",
        "run --insert soup.rle@0,0:+1e15",
        "check --timeout 1000s -- sleep 1000",
        "run gun -o pipe.rle",
        "run gun --csv pipe.rle",
        "run blinker -g 1e5 --csv -",
        "convert gun pipe.rle",
        "render gun -o pipe.png",
    ] {
        interrupted(&desk, arguments, Duration::from_millis(400));
    }
}

#[test]
fn an_ignored_hang_up_stays_ignored() {
    let desk = Desk::new();
    desk.shell("mkfifo in.rle");
    let child = start(desk.program("nohup").args([LIFE, "run", "in.rle", "-g", "4", "--json"]));
    // Opening the pipe waits for the program, which has by then set up its signals.
    let mut input = std::fs::File::create(desk.0.path().join("in.rle")).unwrap();
    kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
    std::io::Write::write_all(&mut input, b"bo$2bo$3o!").unwrap();
    drop(input);
    assert_eq!(json(&child.wait_with_output().unwrap())["generation"], 4);
}
