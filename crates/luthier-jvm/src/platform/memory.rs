//! How much memory is left for further apps.

const LEAST_FREE_BYTES: u64 = 1 << 30;

/// Whether both the machine and the container, if there is one, have a quarter of theirs free.
pub fn has_memory_to_spare() -> bool {
    let is_enough = |free: u64, total: u64| free > (total / 4).max(LEAST_FREE_BYTES);
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let container_has_enough = system.cgroup_limits().is_none_or(|container| {
        is_enough(container.total_memory.saturating_sub(container.rss), container.total_memory)
    });
    container_has_enough && is_enough(system.available_memory(), system.total_memory())
}
