//! The real window, read through its title, its pixels and the files that it saves.

use std::process::{Command, Stdio};

use life_core::{Pattern, Transform};
use life_workbench::Outline;

use crate::desktop::{Desktop, Killed, PROGRAM, until};

#[test]
fn without_a_display_it_points_to_the_terminal_program() {
    let output = Command::new(PROGRAM).args(["--lang", "en"]).env_remove("DISPLAY").output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(2) && said.contains("display") && said.contains("`life`"), "{said}");
}

#[test]
#[ignore = "needs Xvfb"]
fn draw_run_step_back_turn_undo_stamp_save_and_reopen() {
    let (desktop, glider) = (Desktop::start("us", "1280x1024"), [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]);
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
        "key s sleep 0.5 mousemove 60 150 mousedown 1 mousemove 250 350 mouseup 1 sleep 0.3 key greater",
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
    let desktop = Desktop::start("fr", "1280x1024");
    let _program = desktop.open("gun.rle --lang fr --delay 1000s");
    // By position on AZERTY: g, Shift with the keys of 3 and 0, then Ctrl with the keys of A and Z.
    desktop.xdotool("key 42 shift+12 shift+19 Return", "ration 30, population 41");
    desktop.xdotool("key ctrl+24 Delete", "population 0");
    desktop.xdotool("key ctrl+25", "population 41");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_system_clipboard_goes_both_ways_and_tiny_sizes_are_survived() {
    let desktop = Desktop::start("us", "1280x1024");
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
    let desktop = Desktop::start("us", "1280x1024");
    let mut command = desktop.command(PROGRAM, "-");
    let mut program = Killed(command.env("XMODIFIERS", "@im=ibus").stdin(Stdio::piped()).spawn().unwrap());
    std::io::Write::write_all(&mut program.0.stdin.take().unwrap(), b"bo$2bo$3o!").unwrap();
    desktop.expect("population 5");
    desktop.run("xdotool", "search --name population windowmove 0 0 windowfocus mousemove 400 500");
    assert_eq!(desktop.saved("typed.rle").population(), 5u32.into());
}

#[test]
#[ignore = "needs Xvfb"]
fn with_room_the_default_world_is_800_pixels_of_white_on_black() {
    let desktop = Desktop::start("us", "1920x1080");
    let _program = desktop.open("--seed 1 --delay 1000s");
    desktop.run("xdotool", "key l mousemove 1900 1000");
    let square = Outline { start: (52, 36), end: (852, 836) };
    until("the cells", || {
        let pixels = desktop.pixels(square);
        let [black, white] =
            [0, 0xffffff].map(|colour| pixels.iter().filter(|&&pixel| pixel == colour).count());
        let is_all_there = desktop.title().contains(&format!("population {}\n", white / (16 * 16)));
        (black + white == 800 * 800 && is_all_there).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn it_opens_within_the_screen() {
    for (width, height) in [(1024, 600), (1366, 768), (3840, 2160)] {
        let desktop = Desktop::start("us", &format!("{width}x{height}"));
        let _program = Killed(desktop.command(PROGRAM, "gun.rle").spawn().unwrap());
        desktop.expect("population");
        let geometry = desktop.run("xdotool", "search --name population getwindowgeometry --shell");
        let value = |name: &str| -> i32 {
            geometry.lines().find_map(|line| line.strip_prefix(name)).unwrap().parse().unwrap()
        };
        assert!(
            value("X=") + value("WIDTH=") <= width && value("Y=") + value("HEIGHT=") <= height,
            "{geometry}"
        );
        assert!(value("HEIGHT=") > height * 3 / 4, "{geometry}");
    }
}
