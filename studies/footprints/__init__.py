"""The study of docs/footprints.md."""
