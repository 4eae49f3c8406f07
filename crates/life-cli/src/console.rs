//! Results go to standard output; everything else goes to standard error.

use std::io::{self, Write};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use life_core::{BigUint, Lang, Text, Watch, tr};
use life_workbench::{Problem, wording};
use serde::Serialize;

use crate::signals;

/// The time between two looks at long work.
const TICK: Duration = Duration::from_millis(40);
/// Work shorter than this shows no progress.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub(crate) struct Console {
    pub(crate) lang: Lang,
}

/// What becomes of work that is slow to stop after Ctrl-C.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OnStop {
    /// It has something to keep.
    Finish,
    /// The program ends without it.
    Abandon,
}

/// What a progress bar counts.
#[derive(Clone, Copy)]
pub(crate) struct Progress<'a> {
    pub(crate) unit: &'static str,
    pub(crate) total: Option<&'a BigUint>,
}

impl Console {
    pub(crate) fn print(self, text: &str) -> Result<(), Problem> {
        self.print_with(|out| out.write_all(text.as_bytes()))
    }

    /// If the reader has gone, the program ends quietly.
    pub(crate) fn print_with(
        self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Problem> {
        let mut out = io::stdout().lock();
        match write(&mut out).and_then(|()| out.flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
            outcome => Ok(outcome.map_err(|error| life_formats::Error::from(error).in_file("stdout"))?),
        }
    }

    pub(crate) fn print_lines(self, lines: &[String]) -> Result<(), Problem> {
        self.print(&lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect::<String>())
    }

    pub(crate) fn print_json(self, report: &impl Serialize) -> Result<(), Problem> {
        let json = serde_json::to_string(report).map_err(io::Error::from)?;
        self.print(&(json + "\n"))
    }

    pub(crate) fn note(self, line: &str) {
        // There is nowhere left to report a failure to.
        let write = || drop(writeln!(io::stderr(), "{line}"));
        match shown_bar().as_ref() {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    pub(crate) fn warn(self, warnings: &[Text]) {
        warnings.iter().for_each(|warning| {
            self.note(&tr!(self.lang, "warning: {}", "attention : {}", warning.get(self.lang)))
        });
    }

    /// Runs long work, which Ctrl-C stops and whose progress a terminal shows.
    pub(crate) fn watched<T>(
        self,
        on_stop: OnStop,
        progress: Option<Progress<'_>>,
        work: impl FnOnce(&Watch) -> T,
    ) -> T {
        let watch = &Watch::new();
        // Nothing is sent: the monitor ends when `done` is dropped.
        let (done, finished) = channel::<()>();
        let monitor = move || {
            let started = Instant::now();
            let mut stopped = None;
            let mut is_overdue = false;
            while !is_overdue && finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                if signals::received() {
                    watch.stop();
                    let waited = stopped.get_or_insert_with(Instant::now).elapsed();
                    is_overdue = on_stop == OnStop::Abandon && waited > signals::GRACE;
                }
                if let Some(Progress { unit, total }) = progress.filter(|_| started.elapsed() > PATIENCE) {
                    let mut bar = shown_bar();
                    show_progress(
                        bar.get_or_insert_with(|| progress_bar(total.is_some())),
                        unit,
                        watch.progress(),
                        total,
                    );
                }
            }
            shown_bar().take().inspect(ProgressBar::finish_and_clear);
            if is_overdue {
                signals::obey();
            }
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

/// The bar that is on the screen, which a note must clear and draw again.
fn shown_bar() -> MutexGuard<'static, Option<ProgressBar>> {
    static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);
    BAR.lock().unwrap_or_else(PoisonError::into_inner)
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
