//! `rip --follow` and `regress`, on screens that only the tests lead to.

use std::time::Duration;

use luthier_drive::Outcome::{Blocked, Passed};
use luthier_drive::{Options, Stop};
use luthier_memory_app::{MemoryApp, assert_outcomes, button, frame, message};
use luthier_workflow::regress::Job;
use luthier_workflow::regress::Standing::{self, Finding, RepairedAndPassed};
use luthier_workflow::{Bench, Conclusion, Done, Profile, Stream, repair, rip};
use tokio::time::Instant;

use crate::project::{DECISIONS, NEW, OLD, Project, bench, events, hear};
use crate::regress::{self, Heard};
use crate::shop::{self, Change};

const WRITTEN: &str = "tests.toml";
const NEW_ORDER: &str = "main > Orders > New order...";
const FAX: &str = "main > Orders > Send by fax";

fn following(project: &Project, budget: Option<Duration>) -> rip::Job {
    rip::Job {
        from: None,
        output: project.path(OLD),
        follow: Some(project.path(WRITTEN)),
        budget,
        merge: None,
    }
}

/// With the shop's tests, and the model that following them alone gives.
async fn followed_shop() -> Project {
    let project = Project::new();
    project.write(WRITTEN, shop::TESTS);
    let (job, stream) = (following(&project, Some(Duration::ZERO)), Stream::default());
    rip::run(&job, || Ok(bench(&shop::with(&[]), &stream)), &stream).await.unwrap();
    project
}

fn job(project: &Project) -> Job {
    Job { suite: project.path(WRITTEN), budget: Some(Duration::ZERO), ..regress::job(project) }
}

async fn release(project: &Project, changes: &[Change]) -> (Done, Heard) {
    regress::run(&job(project), &shop::with(changes)).await.unwrap()
}

async fn release_in_place(project: &Project, changes: &[Change]) -> Done {
    let job = Job { is_in_place: true, ..job(project) };
    regress::run(&job, &shop::with(changes)).await.unwrap().0
}

#[tokio::test(start_paused = true)]
async fn with_no_budget_a_rip_performs_each_test_once_and_nothing_else() {
    let (project, app, stream) = (Project::new(), shop::with(&[]), Stream::default());
    project.write(WRITTEN, shop::TESTS);
    let job = following(&project, Some(Duration::ZERO));
    rip::run(&job, || Ok(bench(&app, &stream)), &stream).await.unwrap();
    assert_eq!((app.launches(), app.take_journal()), (3, vec![]));

    let model = project.model(OLD);
    assert!(model.0.incomplete);
    assert_eq!(model.opened_by(NEW_ORDER), ["Order"]);
    assert!(model.ids().contains(&"main > Tools > Back up"), "{:?}", model.ids());
    assert!(project.suite(WRITTEN).iter().all(|test| model.allows(&events(test))));
}

#[tokio::test(start_paused = true)]
async fn tests_that_begin_alike_do_not_each_run_into_the_same_dialog() {
    let launches = async |tests: usize| {
        let start = button("Start").opens(message("Tip", "Save often."));
        let app = MemoryApp::new(frame("App", [start, button("Save")]));
        let (project, stream) = (Project::new(), Stream::default());
        let test =
            |n| format!("[[tests]]\nname = '{n}'\nsteps = ['main > Start', 'main > Save']\n");
        project.write(WRITTEN, &String::from_iter((0..tests).map(test)));
        let options = Options { jobs: 1, ..Options::default() };
        let (profile, stop) = (Profile::default(), Stop::default());
        let bench = Bench::new(app.clone(), options, profile, stop, stream.clone());
        rip::run(&following(&project, Some(Duration::ZERO)), || Ok(bench), &stream).await.unwrap();
        assert_eq!(app.take_journal(), vec!["Save"; tests]);
        app.launches()
    };
    assert_eq!(launches(12).await - launches(2).await, 10);
}

#[tokio::test(start_paused = true)]
async fn a_whole_rip_explores_behind_the_tests() {
    let (project, app, stream) = (Project::new(), shop::with(&[]), Stream::default());
    project.write(WRITTEN, shop::TESTS);
    rip::run(&following(&project, None), || Ok(bench(&app, &stream)), &stream).await.unwrap();
    assert!(!project.model(OLD).0.incomplete);
    assert!(app.take_journal().contains(&"Back up".to_owned()));
}

#[tokio::test(start_paused = true)]
async fn a_rip_names_the_line_of_a_test_that_it_could_not_follow() {
    let (project, app) = (Project::new(), shop::with(&[Change::FaxRemoved]));
    project.write(WRITTEN, shop::TESTS);
    let job = following(&project, Some(Duration::ZERO));
    let run = async |stream: &_| rip::run(&job, || Ok(bench(&app, stream)), stream).await;
    let (_, strays) = hear(run, |conclusion| {
        let Conclusion::Rip(summary) = conclusion else { unreachable!() };
        Vec::from_iter(summary.strays().iter().map(|it| format!("{}: {}", it.place, it.reason)))
    })
    .await
    .unwrap();
    let [stray] = &strays[..] else { panic!("{strays:?}") };
    assert!(stray.contains("tests.toml, line 30: step 5, main > Orders > Send by fax"), "{stray}");
}

#[tokio::test(start_paused = true)]
async fn regress_says_how_to_get_a_model_that_is_missing() {
    let project = Project::new();
    project.write(WRITTEN, shop::TESTS);
    let failure = regress::run(&job(&project), &shop::with(&[])).await.err().unwrap();
    assert!(failure.to_string().contains("luthier rip --follow"), "{failure}");
}

#[tokio::test(start_paused = true)]
async fn an_unchanged_release_is_green() {
    let (done, heard) = release(&followed_shop().await, &[]).await;
    assert_eq!((done, heard.standings), (Done::NothingToReport, vec![Standing::Passed; 3]));
}

#[tokio::test(start_paused = true)]
async fn renames_and_moves_are_repaired_with_no_timeout_and_no_stray_action() {
    use Change::*;
    let project = followed_shop().await;
    let all = [ItemRenamed, ItemMoved, WindowRetitled, FieldOnATab, RowRespelled];
    for changes in all.chunks(1).chain([&all[..]]) {
        let (app, began) = (shop::with(changes), Instant::now());
        let (done, heard) = regress::run(&job(&project), &app).await.unwrap();
        assert_eq!((done, heard.news), (Done::NothingToReport, vec![]), "{changes:?}");
        assert_eq!(heard.standings[0], RepairedAndPassed, "{changes:?}");
        assert!(began.elapsed() < Options::default().block_timeout, "{changes:?}");
        assert_eq!(app.take_journal(), [""; 0], "{changes:?}");
        assert_outcomes(&app.replay(&project.suite("next/suite.jsonl")).await, &[(Passed, ""); 3]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_field_that_moved_into_a_dialog_is_found_there() {
    let project = followed_shop().await;
    let (_, heard) = release(&project, &[Change::FieldInADialog]).await;
    assert_outcomes(&heard.results, &[(Passed, ""); 3]);
    let repaired = &project.suite("next/suite.jsonl")[0];
    assert_eq!(
        events(repaired)[6..],
        ["Order > More...", "More > Note", "More > Done", "Order > Place"]
    );
}

#[tokio::test(start_paused = true)]
async fn a_row_that_only_took_the_place_of_the_tests_is_a_finding() {
    let (done, heard) = release(&followed_shop().await, &[Change::RowReplaced]).await;
    assert_eq!((done, heard.standings[0]), (Done::Findings, Finding));
}

#[tokio::test(start_paused = true)]
async fn a_removed_feature_is_a_finding_that_names_it() {
    let project = followed_shop().await;
    let (done, heard) = release(&project, &[Change::FaxRemoved, Change::ItemRenamed]).await;
    assert_eq!((done, heard.news), (Done::Findings, vec![format!("removed: {FAX}: ")]));
    assert_eq!(heard.standings, [RepairedAndPassed, RepairedAndPassed, Finding]);
    let place = heard.results[2].place.as_deref().unwrap();
    assert!(place.ends_with("tests.toml, line 30"), "{place}");
}

#[tokio::test(start_paused = true)]
async fn what_a_removed_step_only_brought_into_sight_is_not_called_removed() {
    let more = button("More").does(|gui| {
        gui.set_visible("Used", true);
        gui.set_visible("Unused", true);
    });
    let widgets = [button("Save"), more, button("Used").hidden(), button("Unused").hidden()];
    let old = MemoryApp::new(frame("App", widgets));
    let (project, stream) = (Project::new(), Stream::default());
    project.write(WRITTEN, "[[tests]]\nname = 'more'\nsteps = ['main > More', 'main > Used']");
    let follow = following(&project, Some(Duration::ZERO));
    rip::run(&follow, || Ok(bench(&old, &stream)), &stream).await.unwrap();

    let new = MemoryApp::new(frame("App", [button("Save")]));
    let (_, heard) = regress::run(&job(&project), &new).await.unwrap();
    let removed = Vec::from_iter(heard.news.iter().filter(|news| news.starts_with("removed")));
    assert_eq!(removed, ["removed: main > More: ", "removed: main > Used: "]);
}

#[tokio::test(start_paused = true)]
async fn a_button_that_merely_resembles_a_step_is_not_pressed_in_its_place() {
    let (project, app) = (followed_shop().await, shop::with(&[Change::ButtonReplaced]));
    let (done, heard) = regress::run(&job(&project), &app).await.unwrap();
    assert_eq!(app.take_journal(), [""; 0]);
    assert_eq!(done, Done::Findings);
    assert!(heard.news.contains(&"removed: Order > Place: ".to_owned()), "{:?}", heard.news);
}

#[tokio::test(start_paused = true)]
async fn a_step_shuts_a_window_only_if_it_disables_most_of_that_one() {
    let project = followed_shop().await;
    let news = async |names| release(&project, &[Change::NoteDisables(names)]).await.1.news;
    assert_eq!(news(&["Purge", "Back up", "Send by fax"]).await, [""; 0]);
    assert_eq!(
        news(&["Colour", "Note", "Cancel"]).await,
        ["inert: Order > Note: now leaves most of its window disabled"]
    );
    assert_eq!(
        news(&["Orders", "Tools", "Purge", "Back up", "Send by fax", "Log in..."]).await,
        ["inert: Order > Note: now leaves most of \"main\" disabled"]
    );
}

#[tokio::test(start_paused = true)]
async fn a_step_that_now_fails_or_does_nothing_is_a_finding_although_its_test_passes() {
    let project = followed_shop().await;
    for (change, test) in [(Change::OrderFails, 1), (Change::FaxIsDead, 2)] {
        for changes in [&[change][..], &[change, Change::ItemRenamed, Change::WindowRetitled]] {
            let (done, heard) = release(&project, changes).await;
            assert_ne!(heard.results[test].outcome, Blocked, "{changes:?}");
            assert_eq!((done, heard.standings[test]), (Done::Findings, Finding), "{changes:?}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn verifying_follows_the_tests_to_where_the_new_rip_never_came() {
    let project = followed_shop().await;
    let app = shop::with(&[Change::ItemRenamed, Change::ItemMoved, Change::RowRespelled]);
    project.rip(&app, NEW).await;
    let job = repair::Job {
        models: project.models(OLD, NEW),
        suite: project.path(WRITTEN),
        output: None,
        baseline: None,
        save_baseline: None,
        all: None,
        verify: true,
    };
    let stream = Stream::default();
    let done = repair::run(&job, || Ok(bench(&app, &stream)), &stream).await.unwrap();
    assert_eq!(done, Done::NothingToReport);
    assert!(!project.read(WRITTEN).contains("lost"), "{}", project.read(WRITTEN));
    assert_outcomes(&app.replay(&project.suite(WRITTEN)).await, &[(Passed, ""); 3]);
}

#[tokio::test(start_paused = true)]
async fn in_place_changes_only_the_broken_words_and_then_nothing_is_left_to_repair() {
    let (project, changes) = (followed_shop().await, [Change::ItemRenamed, Change::RowRespelled]);
    assert_eq!(release_in_place(&project, &changes).await, Done::NothingToReport);
    let expected = shop::TESTS.replace("New order", "Create order").replace("Grey", "Gray");
    assert_eq!(project.read(WRITTEN), expected);
    assert_eq!(project.read(OLD), project.read("next/model.json"));

    let (done, heard) = release(&project, &changes).await;
    assert_eq!((done, heard.standings), (Done::NothingToReport, vec![Standing::Passed; 3]));
    let (done, _) = release(&project, &[&changes[..], &[Change::OrderFails]].concat()).await;
    assert_eq!(done, Done::Findings);
}

#[tokio::test(start_paused = true)]
async fn in_place_keeps_the_old_model_until_the_findings_are_settled() {
    let (project, changes) = (followed_shop().await, [Change::ItemRenamed, Change::FaxRemoved]);
    let old = project.read(OLD);
    assert_eq!(release_in_place(&project, &changes).await, Done::Findings);
    assert_eq!(project.read(WRITTEN), shop::TESTS.replace("New order", "Create order"));
    assert_eq!(project.read(OLD), old);
    assert_eq!(release_in_place(&project, &changes).await, Done::Findings);

    project.write(DECISIONS, &format!("[accepted]\nremoved = [\"{FAX}\"]"));
    assert_eq!(release_in_place(&project, &changes).await, Done::NothingToReport);
    assert_ne!(project.read(OLD), old);
}

#[tokio::test(start_paused = true)]
async fn a_test_that_was_updated_alone_is_still_held_against_the_old_release() {
    let (project, changes) = (followed_shop().await, [Change::ItemRenamed, Change::FaxRemoved]);
    assert_eq!(release_in_place(&project, &changes).await, Done::Findings);
    let (_, heard) = release(&project, &[Change::ItemRenamed, Change::OrderFails]).await;
    assert_eq!(heard.standings[1], Finding);
}
