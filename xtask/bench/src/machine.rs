//! What the figures were measured on.

use sysinfo::{CpuRefreshKind, System};

/// The CPU, its widest vectors, and the threads that life uses by default.
pub(crate) fn describe() -> String {
    let mut system = System::new();
    system.refresh_cpu_list(CpuRefreshKind::nothing());
    let cpu = system.cpus().first().map_or("an unknown CPU", |cpu| cpu.brand().trim());
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    format!("{cpu} ({}), threads: {threads}", vectors())
}

fn vectors() -> &'static str {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx512f") {
        return if life_native::is_capped() {
            "AVX-512, with life and the yardstick kept to AVX2"
        } else {
            "AVX-512"
        };
    } else if is_x86_feature_detected!("avx2") {
        return "AVX2";
    }
    std::env::consts::ARCH
}
