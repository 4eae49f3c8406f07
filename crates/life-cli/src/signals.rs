//! Ctrl-C and its like end the program at once, except during work that can stop cleanly.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// How long work that keeps nothing may go on after a signal.
pub(crate) const GRACE: Duration = Duration::from_millis(400);

static FATAL: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Where a handler cannot be installed, the system's default stays, which also ends the program.
pub(crate) fn install() {
    #[cfg(unix)]
    let signals = [SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
    #[cfg(not(unix))]
    let signals = [SIGINT, SIGTERM];
    // `nohup`, or a script's `&`, has the program ignore a signal on purpose.
    for signal in signals.into_iter().filter(|&signal| !is_ignored(signal)) {
        let _ = flag::register_conditional_shutdown(signal, 128 + signal, FATAL.clone());
        let _ = flag::register_usize(signal, RECEIVED.clone(), signal as usize);
    }
    // A write past the limit on file size then fails with an error that can be reported.
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe call reads how a signal is handled")]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: `sigaction` is plain data, for which zeros are valid. Given no new action, the call
    // changes nothing, and only writes the current one to a local that outlives it.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current) == 0 && current.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: c_int) -> bool {
    false
}

pub(crate) fn received() -> bool {
    RECEIVED.load(SeqCst) != 0
}

/// 130 for Ctrl-C, whether it came as a signal or as a key.
pub(crate) fn exit_status() -> u8 {
    128 + if received() { RECEIVED.load(SeqCst) as u8 } else { SIGINT as u8 }
}

/// Runs `work` with signals only noted, for [`received`].
pub(crate) fn deferred<T>(work: impl FnOnce() -> T) -> T {
    let was_fatal = FATAL.swap(false, SeqCst);
    let outcome = work();
    FATAL.store(was_fatal, SeqCst);
    outcome
}

/// Ends the program as the signal asked.
pub(crate) fn obey() -> ! {
    signal_hook::low_level::exit(exit_status().into())
}

/// Once every file is saved, a signal that was deferred waits only briefly for a pipe's reader.
pub(crate) fn obey_soon() {
    if received() {
        let _ = std::thread::Builder::new().spawn(|| {
            std::thread::sleep(GRACE);
            obey()
        });
    }
}
