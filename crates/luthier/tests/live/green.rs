//! Releases that are broken in a quiet way, and that `regress` must not pass.
