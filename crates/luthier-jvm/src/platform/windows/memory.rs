//! How much memory is left for further apps. It is not measured yet.

pub fn has_memory_to_spare() -> bool {
    false
}
