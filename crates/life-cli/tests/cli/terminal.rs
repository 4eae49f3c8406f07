//! The real terminal view, under tmux.

use std::time::Duration;

use crate::{Desk, LIFE, text};

/// A tmux server of its own, whose one pane runs the program and then reports on the terminal.
struct Pane(Desk);

impl Pane {
    fn start(arguments: &str) -> Pane {
        let script = format!(
            "before=$(stty -g)\nsh -c 'echo $$ >pid; exec {LIFE} {arguments}'\n\
             echo \"status $? $([ $before = $(stty -g) ] && echo restored)\"\nexec sleep 600\n"
        );
        let pane = Pane(Desk::new().with("start.sh", &script));
        pane.tmux(&["-u", "-f", "/dev/null", "new-session", "-d", "-x", "80", "-y", "24", "sh start.sh"]);
        pane.expect("h: help");
        pane
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        text(&self.0.program("tmux").args(["-S", "socket"]).args(arguments).output().unwrap().stdout)
    }

    /// Sends keys by their tmux names, and waits for the screen to show something.
    #[track_caller]
    fn keys(&self, keys: &str, expected: &str) -> String {
        self.tmux(&[vec!["send-keys", "--"], keys.split(' ').collect()].concat());
        self.expect(expected)
    }

    fn click(&self, column: u16, row: u16) {
        let place = format!("\x1b[<0;{};{}", column + 1, row + 1);
        self.tmux(&["send-keys", "-l", &format!("{place}M{place}m")]);
    }

    #[track_caller]
    fn expect(&self, expected: &str) -> String {
        let mut screen = String::new();
        for _ in 0..1000 {
            screen = self.tmux(&["capture-pane", "-p"]);
            if screen.contains(expected) {
                return screen;
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        panic!("no {expected:?} in\n{screen}");
    }

    #[track_caller]
    fn ends(&self, status: u8) {
        self.expect(&format!("status {status} restored"));
        assert_eq!(self.tmux(&["display", "-p", "#{alternate_on}#{mouse_any_flag}#{cursor_flag}"]), "001\n");
    }
}

impl Drop for Pane {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
#[ignore = "needs tmux"]
fn draw_run_step_back_stamp_undo_save_and_reopen() {
    let pane = Pane::start("--random 0.5");
    pane.expect("torus 80x22");
    pane.keys("C-n", "generation 0, population 0");
    [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)].into_iter().for_each(|(x, y)| pane.click(x, y));
    let corner = |screen: String| screen.lines().take(4).map(|line| &line[..4]).collect::<String>();
    assert_eq!(corner(pane.expect("population 5")), ".#....#.###.....");
    assert_eq!(corner(pane.keys("Space Space Space Space", "generation 4,")), "......#....#.###");
    pane.keys("b", "generation 3,");
    pane.keys("o gosper Tab", "places it");
    pane.click(40, 12);
    pane.expect("population 41");
    pane.keys("C-z", "population 5");
    pane.keys("C-s mine Enter", "Saved mine.rle");
    pane.keys("n", "Soup");
    pane.keys("C-o mi Tab Enter", "generation 3, population 5");
    pane.keys("i", "c/4 diagonal");
    pane.keys("Space q", "status");
    pane.ends(0);
}

#[test]
#[ignore = "needs tmux"]
fn states_are_chosen_drawn_in_colour_and_saved_and_a_history_is_switched_on() {
    let pane = Pane::start("--rule WireWorld --size 80x22 --random 0");
    pane.keys("C-n 6", "State to draw");
    pane.keys("3 Enter", "6: state 3");
    (0..3).for_each(|x| pane.click(x, 0));
    pane.keys("7 7", "6: state 1");
    pane.click(0, 0);
    pane.expect("#33..");
    pane.keys("Space", "2#3..");
    assert!(pane.tmux(&["capture-pane", "-p", "-e"]).contains("\x1b[38;5;"));
    pane.keys("0", "History is for rules of two states");
    pane.keys("C-s wire Enter", "Saved wire.rle");
    pane.keys("u life Enter 0 Space", "2#2..");
    pane.keys("C-o wire.rle Enter", "not saved");
    pane.keys("y", "2#3..");
}

#[test]
#[ignore = "needs tmux"]
fn the_last_frame_in_blocks_has_the_live_cells_without_their_trail() {
    let pane = Pane::start("glider --rule LifeHistory --style blocks -g 20 --delay 100s");
    pane.expect("generation 20,");
    let screen = pane.keys("q", "status");
    let halves = |c: char| match c {
        '█' => 2,
        '▀' | '▄' => 1,
        _ => 0,
    };
    assert_eq!(screen.chars().map(halves).sum::<u32>(), 5, "{screen}");
}

#[test]
#[ignore = "needs tmux"]
fn a_pasted_rle_is_a_pattern_and_any_size_is_survived() {
    let pane = Pane::start("block");
    pane.tmux(&["set-buffer", "x = 3, y = 1\n3o!"]);
    pane.tmux(&["paste-buffer", "-p"]);
    pane.expect("places it");
    pane.click(5, 5);
    pane.keys("v h", "Keys");
    for (columns, rows) in [("1", "1"), ("2", "3"), ("200", "2"), ("3", "60"), ("80", "24")] {
        pane.tmux(&["resize-window", "-x", columns, "-y", rows]);
        std::thread::sleep(Duration::from_millis(200));
    }
    pane.keys("Space", "population 7");
    pane.keys("q", "not saved");
    pane.keys("y", "status");
    pane.ends(0);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs tmux"]
fn closing_the_terminal_ends_the_program() {
    let pane = Pane::start("gun");
    pane.keys("Space", "paused");
    let state = format!("/proc/{}/stat", text(&pane.0.bytes("pid")).trim());
    drop(pane);
    let mut looks = (0..1000).inspect(|_| std::thread::sleep(Duration::from_millis(20)));
    assert!(looks.any(|_| !std::fs::read_to_string(&state).is_ok_and(|state| !state.contains(") Z"))));
}

#[test]
#[ignore = "needs tmux"]
fn every_way_out_restores_the_terminal() {
    let pane = Pane::start("gun");
    pane.keys("C-c", "status");
    pane.ends(130);
    let pane = Pane::start("gun");
    pane.0.shell("kill $(cat pid)");
    pane.ends(143);
    let pane = Pane::start("gun --steps 30 --delay 30ms");
    pane.ends(0);
    assert!(pane.tmux(&["capture-pane", "-p", "-S", "-"]).contains("generation 30, population 41"));
}

#[test]
#[ignore = "needs tmux"]
fn a_sequence_that_cannot_be_parsed_holds_nothing_up() {
    for sequence in ["\x1b[E", "\x1b[1;", "\x1b[<0;0;0M", "\x1b[200~never ended"] {
        let pane = Pane::start("gun");
        pane.tmux(&["send-keys", "-l", sequence]);
        pane.tmux(&["resize-window", "-x", "100", "-y", "30"]);
        let status = |_| pane.expect("generation").lines().nth(28).map(str::to_owned);
        let first = (0..1000).filter_map(status).find(|line| line.contains("generation"));
        assert!(first.is_some() && (0..1000).any(|i| status(i) != first), "{sequence:?}");
        pane.0.shell("kill $(cat pid)");
        pane.ends(143);
    }
}

#[test]
#[ignore = "needs tmux"]
fn far_objects_are_identified_and_an_unread_pipe_does_not_hold_the_exit() {
    let pane = Pane::start("block --insert block@1000000000000,0 --memory 64M");
    pane.keys("i", "still life");
    pane.0.shell("mkfifo pipe.rle");
    pane.keys("Escape", "h: help");
    pane.keys("C-s pipe.rle Enter y", "Saving");
    pane.0.shell("kill $(cat pid)");
    pane.ends(143);
}

#[test]
#[ignore = "needs tmux"]
fn a_paused_view_ends_with_its_terminal_even_if_hang_ups_are_ignored() {
    let pane = Pane(Desk::new());
    let line = format!("trap '' HUP; {LIFE} block; touch ended");
    pane.tmux(&["-u", "-f", "/dev/null", "new-session", "-d", "-x", "80", "-y", "24", &line]);
    pane.expect("h: help");
    pane.keys("Space", "paused");
    pane.tmux(&["kill-server"]);
    let mut looks = (0..1000).inspect(|_| std::thread::sleep(Duration::from_millis(20)));
    assert!(looks.any(|_| pane.0.0.path().join("ended").exists()));
}

#[test]
#[ignore = "needs tmux"]
fn the_help_leaves_the_status_line_alone() {
    let pane = Pane::start("block --delay 1000s");
    let screen = pane.keys("h", "Keys");
    assert!(screen.lines().nth(22).unwrap().starts_with("generation 0, population 4 | B3/S23"), "{screen}");
    pane.keys("NPage NPage NPage", "eight neighbours");
}

#[test]
#[ignore = "needs tmux"]
fn a_new_size_of_grid_or_terminal_keeps_the_zoom() {
    let live = |screen: String| screen.matches('#').count();
    let pane = Pane::start("block --size 80x22 --delay 1000s");
    pane.tmux(&["resize-window", "-x", "70", "-y", "20"]);
    assert_eq!(live(pane.keys("Space", "paused")), 4);
    assert_eq!(live(pane.keys("] w 300x200 Enter", "torus 30")), 16);
}

#[test]
#[ignore = "needs tmux"]
fn a_builder_has_keys_for_every_tool() {
    let pane = Pane::start("--random 0.5");
    pane.keys("C-n o Tab", "In 180 generations: 5 cells");
    pane.click(10, 5);
    pane.expect("3x3 at 9,4");
    pane.keys("Right . . . .", "3x3 at 11,5, phase +4");
    pane.keys("/", "(copy)");
    pane.keys("C-e Mine Enter Me Enter Enter Space Space C-r", "starts here");
    pane.keys("C-s Enter", "Saved pattern.rle");
    assert!(text(&pane.0.bytes("pattern.rle")).contains("#N Mine\n#O Me\n"));
}
