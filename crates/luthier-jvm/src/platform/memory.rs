//! How much memory is left for further apps.

const LEAST_FREE_BYTES: u64 = 1 << 30;

/// In bytes.
#[derive(Debug, PartialEq)]
pub struct Limit {
    pub used: u64,
    pub total: u64,
}

/// Whether the machine, and each group of processes that the host is in, have a quarter of theirs
/// free.
pub fn has_memory_to_spare() -> bool {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let total = system.total_memory();
    let limits = [Limit { used: total.saturating_sub(system.available_memory()), total }];
    #[cfg(target_os = "linux")]
    let limits = Vec::from_iter(limits.into_iter().chain(super::linux::memory_limits()));
    limits.iter().all(|it| it.total.saturating_sub(it.used) > (it.total / 4).max(LEAST_FREE_BYTES))
}
