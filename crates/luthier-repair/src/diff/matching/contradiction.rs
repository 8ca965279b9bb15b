//! Captions that look alike and mean something else.

const OPPOSITES: &[[&str; 2]] = &[
    ["import", "export"],
    ["upload", "download"],
    ["open", "close"],
    ["open", "save"],
    ["load", "save"],
    ["add", "remove"],
    ["add", "delete"],
    ["insert", "delete"],
    ["create", "delete"],
    ["new", "delete"],
    ["show", "hide"],
    ["enable", "disable"],
    ["start", "stop"],
    ["pause", "resume"],
    ["on", "off"],
    ["in", "out"],
    ["up", "down"],
    ["left", "right"],
    ["top", "bottom"],
    ["first", "last"],
    ["next", "previous"],
    ["next", "prev"],
    ["next", "back"],
    ["forward", "back"],
    ["forward", "backward"],
    ["before", "after"],
    ["above", "below"],
    ["front", "back"],
    ["increase", "decrease"],
    ["more", "less"],
    ["larger", "smaller"],
    ["maximize", "minimize"],
    ["max", "min"],
    ["expand", "collapse"],
    ["ascending", "descending"],
    ["upper", "lower"],
    ["uppercase", "lowercase"],
    ["horizontal", "vertical"],
    ["horizontally", "vertically"],
    ["undo", "redo"],
    ["cut", "paste"],
    ["copy", "paste"],
    ["push", "pull"],
    ["send", "receive"],
    ["read", "write"],
    ["encrypt", "decrypt"],
    ["encode", "decode"],
    ["attach", "detach"],
    ["include", "exclude"],
    ["accept", "reject"],
    ["approve", "reject"],
    ["allow", "deny"],
    ["login", "logout"],
    ["commit", "rollback"],
    ["backup", "restore"],
    ["buy", "sell"],
    ["ok", "cancel"],
    ["yes", "no"],
    ["all", "none"],
    ["to", "from"],
    ["indent", "outdent"],
    ["merge", "split"],
    ["+", "-"],
    ["<", ">"],
    ["<<", ">>"],
];
const NEGATING_PREFIXES: &[&str] = &["un", "de", "dis", "non", "in"];
/// `t` is what is left of `don't` and its like.
const NEGATIONS: &[&str] = &["not", "no", "t", "never", "without", "un", "undo", "cancel"];
const SCOPES: &[&str] = &[
    "all",
    "every",
    "everything",
    "everywhere",
    "entire",
    "others",
    "alle",
    "alles",
    "tout",
    "todo",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Contradiction {
    /// One undoes or reverses what the other does.
    Opposite,
    /// One works on everything, and the other does not say so.
    Scope,
}

fn negates(word: &str, other: &str) -> bool {
    NEGATING_PREFIXES.iter().any(|prefix| word.strip_prefix(prefix) == Some(other))
}

fn are_opposites(a: &str, b: &str) -> bool {
    OPPOSITES.contains(&[a, b]) || OPPOSITES.contains(&[b, a]) || negates(a, b) || negates(b, a)
}

/// The word after `to`, as in `Feet to metres`.
fn goal(words: &[String]) -> Option<&String> {
    words.iter().skip_while(|word| *word != "to").nth(1)
}

fn only_in<'w>(these: &'w [String], those: &[String]) -> Vec<&'w str> {
    these.iter().filter(|word| !those.contains(word)).map(String::as_str).collect()
}

/// Whether a word gave way to its opposite.
pub(super) fn has_opposites(a: &[String], b: &[String]) -> bool {
    let gained = only_in(b, a);
    only_in(a, b).iter().any(|lost| gained.iter().any(|other| are_opposites(lost, other)))
}

pub(super) fn contradiction(a: &[String], b: &[String]) -> Option<Contradiction> {
    let (lost, gained) = (only_in(a, b), only_in(b, a));
    let shares_a_word = lost.len() < a.len();
    let one_side_has = |list: &[&str]| {
        let has = |words: &[&str]| words.iter().any(|word| list.contains(word));
        shares_a_word && has(&lost) != has(&gained)
    };
    let is_reversed = lost.is_empty() && gained.is_empty() && goal(a) != goal(b);
    if has_opposites(a, b) || is_reversed || one_side_has(NEGATIONS) {
        Some(Contradiction::Opposite)
    } else {
        one_side_has(SCOPES).then_some(Contradiction::Scope)
    }
}

#[cfg(test)]
mod tests {
    use super::super::words::words;
    use super::*;

    #[test]
    fn an_opposite_or_a_wider_scope_contradicts_and_another_wording_does_not() {
        let compare = |a, b| contradiction(&words(a), &words(b));
        for (a, b) in [
            ("Import CSV", "Export CSV"),
            ("Lock", "Unlock"),
            ("Save", "Don't save"),
            ("Feet to metres", "Metres to feet"),
        ] {
            assert_eq!(compare(a, b), Some(Contradiction::Opposite), "{b}");
        }
        assert_eq!(compare("Delete", "Delete all"), Some(Contradiction::Scope));
        assert_eq!(compare("Delete all", "Remove everything"), None);
        assert_eq!(compare("Zoom in", "Zoom in further"), None);
    }
}
