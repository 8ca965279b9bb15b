//! What to type into a form so that it is accepted. Nothing here touches an app.

mod by_label;
mod by_message;
mod formats;
mod solver;

pub(crate) use by_message::is_a_complaint;
pub(crate) use solver::{Field, Kind, Solver, Values};

/// Values that programs tend to forget. A duplicate comes from using accepted values again.
pub(crate) fn awkward() -> Vec<String> {
    let texts =
        ["", " ", "0", "-1", "-2.5", "99999999999999999999", "1e400", "Zoë 東京 ß", "a'b\"c<&\\"];
    texts.into_iter().map(str::to_owned).chain(["x".repeat(300)]).collect()
}

/// A value of the same kind that is not the same, for a form that wants no duplicates.
pub(crate) fn varied(value: &str, by: usize) -> String {
    let by = by % 9 + 1;
    let shifted = |c: char, first: u8, count: usize| {
        char::from(first + ((usize::from(c as u8 - first) + by) % count) as u8)
    };
    // The ending of an address or a file's name is what makes it one.
    let end = value.find('@').unwrap_or(value.len());
    let last = value[..end].char_indices().rfind(|(_, c)| c.is_ascii_digit());
    let last = last.or_else(|| value[..end].char_indices().rfind(|(_, c)| c.is_ascii_alphabetic()));
    let Some((at, c)) = last else { return value.to_owned() };
    let other = match c {
        '0' => shifted('1', b'1', 9),
        '1'..='9' => shifted(c, b'1', 9),
        'a'..='z' => shifted(c, b'a', 26),
        _ => shifted(c, b'A', 26),
    };
    format!("{}{other}{}", &value[..at], &value[at + 1..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_varied_value_keeps_its_form() {
        let varied =
            ["Alpha", "ann@example.com", "2020-03-11", "AB-12", "東"].map(|it| varied(it, 0));
        assert_eq!(varied, ["Alphb", "ano@example.com", "2020-03-12", "AB-13", "東"]);
    }
}
