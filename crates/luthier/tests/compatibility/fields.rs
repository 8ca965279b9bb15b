//! The fields of a document, without the values that may differ from run to run.

use std::collections::BTreeSet;

use serde_json::Value;

/// Fields whose values are words that a script compares.
const WORDS: [&str; 3] = ["kind", "outcome", "verdict"];

/// Objects whose keys are names that Luthier makes up, and no fields.
const MAPS: [&str; 1] = ["groups"];

/// Lines such as `.tests[].seconds`, `.tests[].seconds is a number` and `.tests[].outcome is "passed"`.
pub fn of(document: &Value) -> BTreeSet<String> {
    let mut fields = BTreeSet::new();
    collect(document, "", &mut fields);
    fields
}

fn collect(value: &Value, path: &str, fields: &mut BTreeSet<String>) {
    let name = path.rsplit('.').next().unwrap_or_default();
    fields.insert(path.to_owned());
    let content = match value {
        // Null says nothing of the type.
        Value::Null => return,
        Value::Bool(_) => "a boolean".to_owned(),
        Value::Number(_) => "a number".to_owned(),
        Value::String(_) if WORDS.contains(&name) => value.to_string(),
        Value::String(_) => "a string".to_owned(),
        Value::Array(items) => {
            for item in items {
                collect(item, &format!("{path}[]"), fields);
            }
            "a list".to_owned()
        }
        Value::Object(entries) => {
            for (key, entry) in entries {
                let key = if MAPS.contains(&name) { "*" } else { key };
                collect(entry, &format!("{path}.{key}"), fields);
            }
            "an object".to_owned()
        }
    };
    fields.insert(format!("{path} is {content}"));
}

#[test]
fn a_renamed_field_another_type_and_another_word_are_noticed_and_an_addition_is_not() {
    use serde_json::json;
    let keeps = |test: Value| {
        let old = json!({ "tests": [{ "outcome": "passed", "seconds": 1 }] });
        of(&old).is_subset(&of(&json!({ "tests": [test] })))
    };
    assert!(keeps(json!({ "outcome": "passed", "seconds": 2.5, "note": "new" })));
    assert!(!keeps(json!({ "outcome": "passed", "time": 1 })));
    assert!(!keeps(json!({ "outcome": "passed", "seconds": "1" })));
    assert!(!keeps(json!({ "outcome": "ok", "seconds": 1 })));
}
