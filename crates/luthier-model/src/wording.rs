//! Reads an app's messages as a person would.

/// In lower case, and found at the start of a word: English, German, French, Spanish and
/// Portuguese, Italian, Dutch, Polish, Russian.
const ERROR_WORDS: &[&str] = &[
    "error",
    "fail",
    "cannot",
    "can't",
    "can not",
    "could not",
    "couldn't",
    "unable",
    "invalid",
    "illegal",
    "denied",
    "refused",
    "not found",
    "not saved",
    "not allowed",
    "not permitted",
    "not possible",
    "not supported",
    "unsupported",
    "no such",
    "does not exist",
    "timed out",
    "went wrong",
    "fatal",
    "corrupt",
    "aborted",
    "crashed",
    "unexpected",
    "disk full",
    "disk is full",
    "no space",
    "out of memory",
    "unavailable",
    "unsuccessful",
    "problem",
    "oops",
    "fehler",
    "fehlgeschlagen",
    "konnte nicht",
    "kann nicht",
    "ungültig",
    "nicht gefunden",
    "nicht möglich",
    "verweigert",
    "erreur",
    "échec",
    "échoué",
    "impossible",
    "introuvable",
    "erro ",
    "erro:",
    "fallo",
    "falló",
    "falha",
    "no se pudo",
    "no se puede",
    "inválid",
    "impossibile",
    "fallit",
    "fout ",
    "fout:",
    "mislukt",
    "błąd",
    "nie można",
    "ошибка",
    "не удалось",
];

/// Found anywhere: in a class's name, in a compound, or in a language with no spaces.
const ERROR_PARTS: &[&str] =
    &["exception", "fehler", "错误", "失败", "エラー", "失敗", "오류", "실패"];

/// What comes before an error word that only says that all is well, as in `no errors`.
const NEGATIONS: &[&str] = &["no", "0", "without", "keine", "ohne", "aucune", "sans", "sin"];

const CALENDAR: &[&str] = &[
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
    "am",
    "pm",
];

/// Whether a text says that something went wrong.
pub fn reads_like_an_error(text: &str) -> bool {
    let text = text.to_lowercase().replace('’', "'");
    let complains = |(start, word): (usize, &str)| {
        let before = &text[..start];
        let rest = text[start + word.len()..].trim_start_matches(char::is_alphabetic);
        let is_negated =
            before.split_whitespace().next_back().is_some_and(|last| NEGATIONS.contains(&last));
        let is_none = rest.strip_prefix([':', '=']).is_some_and(|count| {
            count.split([' ', ',', ';', ')']).find(|part| !part.is_empty()) == Some("0")
        });
        let is_a_file =
            rest.strip_prefix('.').is_some_and(|end| end.starts_with(char::is_alphabetic));
        !before.ends_with(char::is_alphabetic) && !is_negated && !is_none && !is_a_file
    };
    ERROR_WORDS.iter().any(|word| text.match_indices(word).any(complains))
        || ERROR_PARTS.iter().any(|part| text.contains(part) && !text.contains("keine fehler"))
}

/// Whether two messages differ in no more than numbers, dates, versions and build ids.
pub fn says_the_same(a: &str, b: &str) -> bool {
    lasting_words(a).eq(lasting_words(b))
}

fn lasting_words(text: &str) -> impl Iterator<Item = &str> {
    let has_number = |word: &str| word.contains(|c: char| c.is_numeric() || c == '#');
    let has_a_date = has_number(text);
    text.split_whitespace().filter(move |word| {
        let bare = word.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
        let is_of_the_calendar =
            CALENDAR.iter().any(|name| *name == bare || bare.len() == 3 && name.starts_with(&bare));
        !(has_number(word) || has_a_date && is_of_the_calendar)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_is_told_from_a_report_that_all_is_well() {
        let errors =
            ["Error: could not save", "Printing failed", "IOException", "2 errors", "Lesefehler"];
        for text in errors {
            assert!(reads_like_an_error(text), "{text}");
        }
        for text in
            ["Saved", "No errors", "0 errors, 3 notes", "Errors: 0", "Terror", "Read error.log"]
        {
            assert!(!reads_like_an_error(text), "{text}");
        }
    }

    #[test]
    fn a_date_or_a_version_changes_no_message() {
        assert!(says_the_same("App #, built Mon # Dec #", "App #-rc# (a#f), built Tue # Jan #"));
        assert!(!says_the_same("Printed # page", "Printed no page"));
    }
}
