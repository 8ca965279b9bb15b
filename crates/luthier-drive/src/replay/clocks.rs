//! Finds the values that tell the time. Two runs may well agree on a date, and tomorrow's will not.

use std::sync::LazyLock;

use chrono::{DateTime, Datelike, TimeDelta, Timelike, Utc};
use luthier_model::baseline::{GuiState, Mask};
use regex_lite::Regex;

use crate::screen::text::has_digit;

static TIME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(\d\d?):(\d\d)[:.,\d]*").expect("valid"));

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// Whether a date, with its numbers in any order, is that day.
fn is_on(day: impl Datelike, date: &str) -> bool {
    if date.contains(&format!("{}{:02}{:02}", day.year(), day.month(), day.day())) {
        return true;
    }
    let mut numbers: Vec<u32> =
        date.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok()).collect();
    let mut take = |wanted: u32| {
        let position = numbers.iter().position(|&number| number == wanted);
        position.map(|position| numbers.remove(position)).is_some()
    };
    let year = day.year().unsigned_abs();
    let (has_day, has_year) = (take(day.day()), take(year) || take(year % 100));
    let date = date.to_lowercase();
    match MONTHS.iter().position(|month| date.contains(month)) {
        Some(month) => has_day && month == day.month0() as usize && numbers.is_empty(),
        // With no number left, the month has a name in another language.
        None => has_day && has_year && numbers.iter().all(|&month| month == day.month()),
    }
}

/// An app may have a time zone of its own, so the day may be one off and the hour may be any. But
/// among many rows, or on another day, some time has the present minute by chance, so there the
/// hour counts if the app runs in UTC.
fn looks_like(now: DateTime<Utc>, is_utc: bool, stamp: &str, is_among_many: bool) -> bool {
    let date = TIME.replace(stamp, "");
    if (-1..=1).any(|days| is_on(now + TimeDelta::days(days), &date)) {
        return true;
    }
    let Some(time) = TIME.captures(stamp) else { return false };
    let [hour, minute] = [1, 2].map(|group| time[group].parse::<u32>().unwrap_or_default());
    let needs_the_hour = is_utc && (is_among_many || has_digit(&date));
    (0..=2).map(|minutes| now - TimeDelta::minutes(minutes)).any(|then| {
        // Some time zones are off by half an hour.
        let has_the_minute =
            then.minute() == minute || (!is_utc && then.minute() == (minute + 30) % 60);
        has_the_minute && (then.hour() % 12 == hour % 12 || !needs_the_hour)
    })
}

/// For a state that was seen a moment ago.
pub fn clock_masks(state: &GuiState, time_zone: &str) -> Vec<Mask> {
    let (now, is_utc) = (Utc::now(), time_zone == "UTC");
    state.time_masks(|stamp, is_among_many| looks_like(now, is_utc, stamp, is_among_many))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn masks(cells: &str) -> Vec<String> {
        let now = DateTime::parse_from_rfc3339("2026-12-29T14:10:00Z").unwrap().to_utc();
        let state = GuiState([("T".into(), [("cells".into(), cells.into())].into())].into());
        let masks =
            state.time_masks(|stamp, is_among_many| looks_like(now, true, stamp, is_among_many));
        masks.iter().map(Mask::to_string).collect()
    }

    #[test]
    fn only_the_present_date_and_time_are_masked() {
        for now in ["2026-12-29", "12/29/26", "29. Dezember 2026", "Dec 29", "2:09 PM", "20261229"]
        {
            let masks = masks(&format!("a | 2020-01-01\nb | {now}\nc | 3:10"));
            assert_eq!(masks, ["T, cells, row 2, column 2: the date or time"], "{now}");
        }
        let numbered: Vec<String> = (1..=31).map(|row| format!("{row} | 2026")).collect();
        for cells in [&numbered.join("\n"), "2026-03-29", "March 29, 2026", "2020-01-01 09:10"] {
            assert_eq!(masks(cells), [""; 0], "{cells}");
        }
    }
}
