//! Results go to standard output; everything else goes to standard error.

use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use life_core::{BigUint, Lang, Text, Watch, tr};
use life_formats::{Document, Format};
use life_player::{Problem, wording};
use serde_json::Value;

use crate::signals;

#[derive(Clone, Copy)]
pub(crate) struct Console {
    pub(crate) lang: Lang,
}

/// An integer of any size, exactly.
pub(crate) fn json_integer(integer: impl ToString) -> Value {
    integer.to_string().parse().map_or(Value::Null, Value::Number)
}

impl Console {
    /// If the reader has gone, the program ends quietly.
    pub(crate) fn print(self, text: &str) -> Result<(), Problem> {
        let mut out = io::stdout().lock();
        match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
            outcome => Ok(outcome.map_err(|error| life_formats::Error::from(error).in_file("stdout"))?),
        }
    }

    pub(crate) fn print_lines(self, lines: &[String]) -> Result<(), Problem> {
        self.print(&lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect::<String>())
    }

    pub(crate) fn print_json(self, report: &Value) -> Result<(), Problem> {
        self.print(&format!("{report}\n"))
    }

    pub(crate) fn note(self, line: &str) {
        // There is nowhere left to report a failure to.
        let _ = writeln!(io::stderr(), "{line}");
    }

    pub(crate) fn warn(self, warnings: &[Text]) {
        warnings.iter().for_each(|warning| {
            self.note(&tr!(self.lang, "warning: {}", "attention : {}", warning.get(self.lang)))
        });
    }

    /// Saves a document, or prints it if the path is `-`, and warns of what the format loses.
    pub(crate) fn write(self, document: &Document, path: &Path, format: Format) -> Result<(), Problem> {
        if path == Path::new("-") {
            self.print(&document.to_text(format)?)?;
        } else {
            signals::deferred(|| document.save(path, format))?;
        }
        self.warn(&document.losses(format));
        Ok(())
    }

    /// Runs long work, which Ctrl-C stops and whose progress a terminal shows.
    pub(crate) fn watched<T>(self, unit: &str, total: Option<&BigUint>, work: impl FnOnce(&Watch) -> T) -> T {
        let (watch, (done, finished)) = (&Watch::new(), channel::<()>());
        let monitor = move || {
            let (started, mut bar) = (Instant::now(), None);
            while finished.recv_timeout(Duration::from_millis(40)) == Err(RecvTimeoutError::Timeout) {
                if signals::received() {
                    watch.stop();
                }
                if started.elapsed() > Duration::from_millis(500) {
                    show_progress(
                        bar.get_or_insert_with(|| progress_bar(total.is_some())),
                        unit,
                        watch.progress(),
                        total,
                    );
                }
            }
            bar.inspect(ProgressBar::finish_and_clear);
        };
        signals::deferred(|| {
            std::thread::scope(|scope| {
                // Without the thread there is no progress to show, but the work can still be done.
                let _ = std::thread::Builder::new().spawn_scoped(scope, monitor);
                let _done = done;
                work(watch)
            })
        })
    }
}

fn progress_bar(has_end: bool) -> ProgressBar {
    let template = if has_end { "[{bar:24}] {msg} {elapsed}" } else { "{msg} {elapsed}" };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(1000).with_style(style.progress_chars("#>."))
}

fn show_progress(bar: &ProgressBar, unit: &str, progress: BigUint, total: Option<&BigUint>) {
    let total = total.filter(|&total| *total != BigUint::ZERO);
    bar.set_position(total.and_then(|total| (&progress * 1000u32 / total).try_into().ok()).unwrap_or(0));
    let of = total.map_or(String::new(), |total| format!(" / {}", wording::short(total.clone())));
    bar.set_message(format!("{}{of} {unit}", wording::short(progress)));
}
