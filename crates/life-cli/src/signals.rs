//! Ctrl-C and its like end the program at once, except during work that can stop cleanly.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

static FATAL: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));
static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Where a handler cannot be installed, the system's default stays, which also ends the program.
pub(crate) fn install() {
    #[cfg(unix)]
    let signals = [SIGINT, SIGTERM, signal_hook::consts::SIGHUP];
    #[cfg(not(unix))]
    let signals = [SIGINT, SIGTERM];
    for signal in signals {
        let _ = flag::register_conditional_shutdown(signal, 128 + signal, FATAL.clone());
        let _ = flag::register_usize(signal, RECEIVED.clone(), signal as usize);
    }
    // A write past the limit on file size then fails with an error that can be reported.
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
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
