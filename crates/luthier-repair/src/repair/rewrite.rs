//! Transformations that the user defines.

use luthier_model::{Address, Step};
use schemars::JsonSchema;
use serde::Deserialize;

/// Replaces steps of an unusable test before it is repaired.
///
/// The repairer offers each position of the test in turn, from left to right. It takes the
/// replacement to do what the replaced steps did, and still bridges any gap around it.
pub trait Rewrite {
    /// If this applies to the first of `steps`: how many it replaces, and with what.
    fn rewrite(&self, steps: &[Step]) -> Option<(usize, Vec<Step>)>;
}

/// A `[[rewrite]]` table of the decisions file.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "Unchecked")]
pub struct Rule {
    /// Old ids, in a row.
    pub(crate) from: Vec<String>,
    /// New steps. The value `$2` stands for that of the second step of `from`.
    pub(crate) to: Vec<Step>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    from: Vec<String>,
    to: Vec<Step>,
}

fn placeholder(step: &Step) -> Option<usize> {
    step.value()?.strip_prefix('$')?.parse().ok()
}

/// A person may space an address differently in a rule and in a test.
fn is_same_event(a: &str, b: &str) -> bool {
    let is_same_address = || a.parse::<Address>().is_ok_and(|address| b.parse() == Ok(address));
    a == b || is_same_address()
}

impl TryFrom<Unchecked> for Rule {
    type Error = String;

    fn try_from(Unchecked { from, to }: Unchecked) -> Result<Self, String> {
        if from.is_empty() {
            return Err("a rewrite's `from` is empty; list the steps that it replaces".to_owned());
        }
        match to.iter().filter_map(placeholder).find(|n| !(1..=from.len()).contains(n)) {
            Some(n) => Err(format!("${n} is no step of `from`; use $1 to ${}", from.len())),
            None => Ok(Self { from, to }),
        }
    }
}

impl Rewrite for Rule {
    fn rewrite(&self, steps: &[Step]) -> Option<(usize, Vec<Step>)> {
        let replaced = steps.get(..self.from.len())?;
        if !replaced.iter().zip(&self.from).all(|(step, id)| is_same_event(&step.event, id)) {
            return None;
        }
        let fill = |step: &Step| {
            let source = match placeholder(step) {
                Some(n) => replaced.get(n - 1),
                None if step.value().is_none() => {
                    replaced.iter().find(|s| is_same_event(&s.event, &step.event))
                }
                None => None,
            };
            let value = source.unwrap_or(step).value().map(str::to_owned);
            let mut filled = step.clone().with_value(value);
            filled.refused = step.refused.or(source.and_then(|source| source.refused));
            filled
        };
        Some((replaced.len(), self.to.iter().map(fill).collect()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Default::default() })]

        #[test]
        fn any_rule_is_refused_or_rewrites_its_own_steps_with_no_placeholder_left(
            from in prop::collection::vec(r"[a>#@\\ 1]{0,5}", 0..3),
            values in prop::collection::vec(r"\$?[-+]?[0-3a]{0,2}|\$9{25}", 0..3),
        ) {
            let steps: Vec<Step> = from.iter().map(Step::new).collect();
            let to = values.iter().map(|value| Step::new("new").with_value(Some(value.clone())));
            if let Ok(rule) = Rule::try_from(Unchecked { from, to: to.collect() }) {
                let (replaced, new) = rule.rewrite(&steps).unwrap();
                prop_assert_eq!((replaced, new.len()), (steps.len(), values.len()));
                prop_assert!(new.iter().all(|step| placeholder(step).is_none()));
            }
        }
    }
}
