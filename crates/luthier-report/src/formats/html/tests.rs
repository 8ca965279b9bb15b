//! The tests of a run, each with its trace and its repair.

use std::collections::HashMap;

use luthier_drive::{Moment, TestResult};
use serde_json::{Value, json};

use super::Gallery;
use crate::Contents;
use crate::step_diffs::StepDiff;

pub fn all(contents: &Contents, gallery: &mut Gallery) -> Vec<Value> {
    let mut repairs: HashMap<&str, &StepDiff> =
        contents.repairs.iter().map(|it| (&*it.test, it)).collect();
    let mut tests = Vec::new();
    for result in &contents.results {
        let mut test = of_result(result, gallery);
        if let Some(repair) = repairs.remove(&*result.name) {
            test["repair"] = json!(repair);
        }
        tests.push(test);
    }
    // A broken test whose loss the user has accepted was not run.
    let retired = contents.repairs.iter().filter(|repair| repairs.contains_key(&*repair.test));
    tests.extend(
        retired
            .map(|repair| json!({ "name": repair.test, "outcome": "retired", "repair": repair })),
    );
    tests
}

fn of_result(result: &TestResult, gallery: &mut Gallery) -> Value {
    let mut test = json!(result);
    if result.is_a_finding() {
        let reason = result.reason_at_any_step();
        test["failure"] =
            json!({ "cause": result.cause.as_deref().unwrap_or(reason), "text": reason });
    }
    if !result.mismatches.is_empty() {
        test["mismatches"] =
            result.mismatches.iter().map(|one| format!("step {}: {one}", one.step)).collect();
    }
    if let Some(trace) = &result.evidence.steps {
        let mut trace = trace.clone();
        let mut with_its_shot = |mut moment: Moment| {
            let shot = moment.shot.take().map(|shot| gallery.add(&shot));
            let mut moment = json!(moment);
            moment["shot"] = json!(shot);
            moment
        };
        let moments = Value::from_iter(trace.moments.drain(..).map(&mut with_its_shot));
        test["steps"] = json!(trace);
        test["steps"]["moments"] = moments;
    }
    test
}
