//! What every report makes of a result.

use luthier_drive::{Outcome, Refusal, TestResult};
use luthier_report::{Contents, FileFormat};

/// JUnit XML, HTML and Markdown.
fn reports(result: TestResult) -> [String; 3] {
    let title = result.name.clone();
    let contents = Contents { title, results: vec![&result], ..Contents::default() };
    [FileFormat::Junit, FileFormat::Html, FileFormat::Markdown].map(|format| {
        let mut text = Vec::new();
        format.write(&contents, &mut text).unwrap();
        String::from_utf8(text).unwrap()
    })
}

#[test]
fn no_character_of_an_app_makes_a_report_ill_formed() {
    let odd = ['\0', '\u{8}', '\u{1b}', '\u{7f}', '\u{85}', '\u{fffe}', '\u{ffff}', '\u{1ffff}'];
    let text = format!("{} ]]> <end>", String::from_iter(odd));
    let reports = reports(TestResult {
        name: text.clone(),
        outcome: Outcome::Crashed,
        reason: Some(text.clone()),
        cause: Some(text.clone()),
        trace: Some(text.clone()),
        log: Some(text.clone()),
        refusals: vec![Refusal { step: 1, event: text.clone(), remark: text }],
        ..TestResult::default()
    });
    roxmltree::Document::parse(&reports[0]).unwrap();
    for report in reports {
        assert!(!report.contains(odd) && report.contains("u{ffff}"), "{report}");
    }
}

#[test]
fn a_refused_value_is_remarked_although_its_test_passed() {
    let refusal = Refusal { step: 1, event: "Count".into(), remark: "it refused 99".into() };
    for report in reports(TestResult { refusals: vec![refusal], ..TestResult::default() }) {
        assert!(report.contains("Count: it refused 99"), "{report}");
    }
}

#[test]
fn an_inconclusive_test_is_an_error_in_junit() {
    let reason = Some("a limit".to_owned());
    let [xml, ..] =
        reports(TestResult { outcome: Outcome::Inconclusive, reason, ..TestResult::default() });
    assert!(xml.contains(r#"<error message="a limit" type="inconclusive""#), "{xml}");
}

#[test]
fn a_run_that_is_not_green_fails_in_junit_although_each_test_passed() {
    let failures = |has_findings| {
        let passed = TestResult::default();
        let notices = vec![("missing", "the baseline has nothing for 1 test".to_owned())];
        let contents =
            Contents { has_findings, results: vec![&passed], notices, ..Contents::default() };
        let mut xml = Vec::new();
        FileFormat::Junit.write(&contents, &mut xml).unwrap();
        let xml = String::from_utf8(xml).unwrap();
        let document = roxmltree::Document::parse(&xml).unwrap();
        let failures = document.descendants().filter(|node| node.has_tag_name("failure"));
        failures.map(|node| node.text().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(failures(true), ["missing: the baseline has nothing for 1 test"]);
    assert!(failures(false).is_empty());
}
