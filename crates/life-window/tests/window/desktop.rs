//! A display of its own under Xvfb, driven by xdotool.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use life_core::Pattern;
use life_workbench::Outline;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_life-window");

pub(crate) struct Killed(pub(crate) Child);

impl Drop for Killed {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[track_caller]
pub(crate) fn until<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let mut attempts = (0..1000).inspect(|_| std::thread::sleep(Duration::from_millis(20)));
    attempts.find_map(|_| look()).unwrap_or_else(|| panic!("never saw {what}"))
}

/// A display of its own.
pub(crate) struct Desktop {
    display: String,
    pub(crate) folder: tempfile::TempDir,
    _server: Killed,
    /// The server keeps its pixels in a file here.
    screen: tempfile::TempDir,
}

impl Desktop {
    pub(crate) fn start(layout: &str, size: &str) -> Desktop {
        let mut command = Command::new("Xvfb");
        let screen = tempfile::tempdir().unwrap();
        command.args(
            format!("-displayfd 1 -nocursor -noreset -nolisten tcp -screen 0 {size}x24 -fbdir").split(' '),
        );
        command.arg(screen.path());
        let mut server = Killed(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let desktop = Desktop {
            display: format!(":{number}"),
            folder: tempfile::tempdir().unwrap(),
            _server: server,
            screen,
        };
        // The first key makes the test keyboard the current one, whose layout is then set.
        desktop.run("xdotool", "key shift");
        desktop.run("setxkbmap", layout);
        desktop
    }

    pub(crate) fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(&self.folder);
        command.env("DISPLAY", &self.display).env("LC_ALL", "C").env_remove("LANGUAGE");
        command
    }

    pub(crate) fn run(&self, program: &str, arguments: &str) -> String {
        String::from_utf8_lossy(&self.command(program, arguments).output().unwrap().stdout).into()
    }

    pub(crate) fn open(&self, arguments: &str) -> Killed {
        let program = Killed(self.command(PROGRAM, arguments).spawn().unwrap());
        self.expect("population");
        self.run("xdotool", "search --name population windowmove 0 0 windowfocus mousemove 400 500");
        program
    }

    #[track_caller]
    pub(crate) fn expect(&self, title: &str) {
        until(title, || self.title().contains(title).then_some(()));
    }

    pub(crate) fn title(&self) -> String {
        self.run("xdotool", "search --name population getwindowname")
    }

    /// The colours in a part of the screen, in reading order.
    pub(crate) fn pixels(&self, Outline { start, end }: Outline) -> Vec<u32> {
        let dump = std::fs::read(self.screen.path().join("Xvfb_screen0")).unwrap();
        let word = |at: usize| -> [u8; 4] { dump[at..][..4].try_into().unwrap() };
        let [header, row, colours] = [0, 12, 19].map(|field| u32::from_be_bytes(word(4 * field)) as usize);
        let pixel = |x: i32, y: i32| {
            u32::from_le_bytes(word(header + 12 * colours + y as usize * row + 4 * x as usize))
        };
        (start.1..end.1).flat_map(|y| (start.0..end.0).map(move |x| pixel(x, y) & 0xffffff)).collect()
    }

    #[track_caller]
    pub(crate) fn xdotool(&self, arguments: &str, title: &str) {
        self.run("xdotool", arguments);
        self.expect(title);
    }

    pub(crate) fn saved(&self, name: &str) -> Pattern {
        self.run("xdotool", &format!("key ctrl+s type {name}"));
        self.run("xdotool", "key Return");
        until(name, || life_formats::load_pattern(self.folder.path().join(name)).ok())
    }
}
