//! Addresses as people type them, and as earlier releases wrote them.
