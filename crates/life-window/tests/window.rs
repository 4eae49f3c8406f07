//! The real window, under Xvfb, driven by xdotool and read through its title and the files it saves.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use life_core::{Pattern, Transform};

const PROGRAM: &str = env!("CARGO_BIN_EXE_life-window");

struct Killed(Child);

impl Drop for Killed {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[track_caller]
fn until<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let mut attempts = (0..1000).inspect(|_| std::thread::sleep(Duration::from_millis(20)));
    attempts.find_map(|_| look()).unwrap_or_else(|| panic!("never saw {what}"))
}

/// A display of its own.
struct Desktop {
    display: String,
    folder: tempfile::TempDir,
    _server: Killed,
}

impl Desktop {
    fn start(layout: &str) -> Desktop {
        let mut command = Command::new("Xvfb");
        command.args("-displayfd 1 -noreset -nolisten tcp -screen 0 1280x1024x24".split(' '));
        let mut server = Killed(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let desktop =
            Desktop { display: format!(":{number}"), folder: tempfile::tempdir().unwrap(), _server: server };
        // The first key makes the test keyboard the current one, whose layout is then set.
        desktop.run("xdotool", "key shift");
        desktop.run("setxkbmap", layout);
        desktop
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(&self.folder);
        command.env("DISPLAY", &self.display).env("LC_ALL", "C").env_remove("LANGUAGE");
        command
    }

    fn run(&self, program: &str, arguments: &str) -> String {
        String::from_utf8_lossy(&self.command(program, arguments).output().unwrap().stdout).into()
    }

    fn open(&self, arguments: &str) -> Killed {
        let program = Killed(self.command(PROGRAM, arguments).spawn().unwrap());
        self.expect("population");
        self.run("xdotool", "search --name population windowmove 0 0 windowfocus mousemove 400 500");
        program
    }

    #[track_caller]
    fn expect(&self, title: &str) {
        until(title, || {
            self.run("xdotool", "search --name population getwindowname").contains(title).then_some(())
        });
    }

    #[track_caller]
    fn xdotool(&self, arguments: &str, title: &str) {
        self.run("xdotool", arguments);
        self.expect(title);
    }

    fn saved(&self, name: &str) -> Pattern {
        self.run("xdotool", &format!("key ctrl+s type {name}"));
        self.run("xdotool", "key Return");
        until(name, || life_formats::load_pattern(self.folder.path().join(name)).ok())
    }
}

#[test]
fn without_a_display_it_points_to_the_terminal_program() {
    let output = Command::new(PROGRAM).args(["--lang", "en"]).env_remove("DISPLAY").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(2) && said.contains("display") && said.contains("`life`"), "{said}");
}

#[test]
#[ignore = "needs Xvfb"]
fn draw_run_step_back_turn_undo_stamp_save_and_reopen() {
    let (desktop, glider) = (Desktop::start("us"), [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]);
    let mut program = desktop.open("");
    desktop.xdotool("key ctrl+n", "generation 0, population 0");
    // The default world has cells of 16 pixels.
    let clicks = glider.map(|(x, y)| format!("mousemove {} {} click 1 ", 104 + 16 * x, 200 + 16 * y));
    desktop.xdotool(&clicks.concat(), "population 5");
    desktop.xdotool("key space space space space space b", "generation 4,");
    let moved = desktop.saved("a.rle");
    assert_eq!(moved.at_origin(), Pattern::from_cells(glider));
    desktop.run(
        "xdotool",
        "key s mousemove 50 150 mousedown 1 mousemove 250 350 mouseup 1 sleep 0.3 key greater",
    );
    assert_eq!(desktop.saved("b.rle").at_origin(), moved.transformed(Transform::Clockwise).at_origin());
    desktop.xdotool("key ctrl+z o g o s p Tab sleep 0.3 mousemove 400 600 click 1", "population 41");
    desktop.xdotool("key ctrl+z", "population 5");
    assert_eq!(desktop.saved("c.rle"), moved);
    desktop.xdotool("key n", "generation 0,");
    desktop.xdotool("key ctrl+o a Tab Return", "generation 4, population 5");
    desktop.run("xdotool", "key q");
    assert!(until("the end", || program.0.try_wait().unwrap()).success());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_french_keyboard_has_digits_undo_and_select_all() {
    let desktop = Desktop::start("fr");
    let _program = desktop.open("gun.rle --lang fr --delay 1000s");
    // By position on AZERTY: g, Shift with the keys of 3 and 0, then Ctrl with the keys of A and Z.
    desktop.xdotool("key 42 shift+12 shift+19 Return", "ration 30, population 41");
    desktop.xdotool("key ctrl+24 Delete", "population 0");
    desktop.xdotool("key ctrl+25", "population 41");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_system_clipboard_goes_both_ways_and_tiny_sizes_are_survived() {
    let desktop = Desktop::start("us");
    let _program = desktop.open("block");
    desktop.run("xdotool", "key ctrl+a ctrl+c");
    until("the copy", || desktop.run("xclip", "-out -selection clipboard").contains("2o$2o!").then_some(()));
    std::fs::write(desktop.folder.path().join("page"), "A blinker:\r\nx = 3, y = 1\r\n3o!").unwrap();
    let _owner = Killed(desktop.command("xclip", "-quiet -selection clipboard page").spawn().unwrap());
    until("the page", || desktop.run("xclip", "-out -selection clipboard").contains("blinker").then_some(()));
    desktop.xdotool("key ctrl+v sleep 0.5 mousemove 150 250 click 1", "population 7");
    for size in ["1 1", "30 500", "700 20", "800 800"] {
        desktop.run(
            "xdotool",
            &format!("search --name population windowsize {size} sleep 0.1 key o sleep 0.1 key Escape"),
        );
    }
    desktop.xdotool("key space", "population 7");
    desktop.xdotool("key ctrl+z", "population 4");
}

#[test]
#[ignore = "needs Xvfb"]
fn an_input_method_that_is_not_running_does_no_harm() {
    let desktop = Desktop::start("us");
    let mut command = desktop.command(PROGRAM, "-");
    let mut program = Killed(command.env("XMODIFIERS", "@im=ibus").stdin(Stdio::piped()).spawn().unwrap());
    std::io::Write::write_all(&mut program.0.stdin.take().unwrap(), b"bo$2bo$3o!").unwrap();
    desktop.expect("population 5");
    desktop.run("xdotool", "search --name population windowmove 0 0 windowfocus mousemove 400 500");
    assert_eq!(desktop.saved("typed.rle").population(), 5u32.into());
}
