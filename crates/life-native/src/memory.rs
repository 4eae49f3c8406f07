//! How much memory this process may use.

use sysinfo::{MemoryRefreshKind, System};

/// Half of the least of the machine's memory, the container's, and the process's own limits.
pub(crate) fn default_limit() -> Option<usize> {
    let mut system = System::new();
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let limits = [Some(system.total_memory()), system.cgroup_limits().map(|limits| limits.total_memory)];
    let least = limits
        .into_iter()
        .chain(process_limits())
        .chain([own_cgroup_limit()])
        .flatten()
        .filter(|&bytes| bytes > 0)
        .min()?;
    Some(usize::try_from(least).unwrap_or(usize::MAX) / 2)
}

#[cfg(unix)]
fn process_limits() -> Vec<Option<u64>> {
    use rustix::process::{Resource, getrlimit};
    let limits = [getrlimit(Resource::Data).current];
    #[cfg(target_os = "linux")]
    let limits = [limits[0], getrlimit(Resource::As).current];
    limits.into()
}

#[cfg(not(unix))]
fn process_limits() -> Vec<Option<u64>> {
    Vec::new()
}

/// A service manager may put a limit on a group below the root, which is all that `sysinfo` reads.
fn own_cgroup_limit() -> Option<u64> {
    if !cfg!(target_os = "linux") {
        return None;
    }
    let groups = std::fs::read_to_string("/proc/self/cgroup").ok()?;
    let group = std::path::Path::new("/sys/fs/cgroup")
        .join(groups.lines().find_map(|line| line.strip_prefix("0::/"))?);
    group
        .ancestors()
        .filter_map(|group| std::fs::read_to_string(group.join("memory.max")).ok()?.trim().parse().ok())
        .min()
}
