"""The measures of docs/scoreboard.md."""
