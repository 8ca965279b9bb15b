//! A step does what it says, or does not pass.
