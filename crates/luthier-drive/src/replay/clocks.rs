//! Finds the values that tell the time. Two runs may well agree on a date, and tomorrow's will not.

use std::sync::LazyLock;

use chrono::{Datelike, TimeDelta, Timelike, Utc};
use luthier_model::baseline::{GuiState, Mask};
use regex_lite::Regex;

use crate::screen::text::has_digit;

static TIME: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\b\d\d?:(\d\d)\b").expect("valid"));

/// The app's time zone is its own, so the hour is ignored and the day may be one off.
fn looks_like_now(text: &str) -> bool {
    let now = Utc::now();
    let numbers: Vec<u32> =
        text.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok()).collect();
    let is_today = (-1..=1).map(|days| now + TimeDelta::days(days)).any(|day| {
        let year = day.year().unsigned_abs();
        let short = numbers.contains(&(year % 100)) && numbers.contains(&day.month());
        numbers.contains(&day.day()) && (numbers.contains(&year) || short)
    });
    let is_recent = |minute: u32| (now.minute() + 60 - minute % 60) % 60 <= 2;
    is_today || TIME.captures_iter(text).any(|time| time[1].parse().is_ok_and(is_recent))
}

/// For states that were seen a moment ago.
pub fn clock_masks(states: &[GuiState]) -> impl Iterator<Item = Mask> {
    states.iter().flat_map(|state| &state.0).flat_map(|(widget, properties)| {
        let clocks =
            properties.iter().filter(move |(_, text)| has_digit(text) && looks_like_now(text));
        clocks.map(|(name, _)| Mask { widget: widget.clone(), property: Some(name.clone()) })
    })
}
