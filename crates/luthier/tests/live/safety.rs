//! What the app cannot reach, and what Luthier never overwrites.
