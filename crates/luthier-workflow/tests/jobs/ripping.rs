//! What `rip` says beside its model.

use std::cell::RefCell;
use std::rc::Rc;

use luthier_drive::{Options, Stop};
use luthier_model::{Corrections, FileError};
use luthier_workflow::{Bench, Conclusion, Listener, Profile, Stream, Update, rip};

use crate::notes;
use crate::project::{OLD, Project};

#[derive(Clone, Default)]
struct Warnings(Rc<RefCell<Vec<String>>>);

impl Listener for Warnings {
    fn update(&mut self, update: &Update) {
        if let Update::Warning(text) = update {
            self.0.borrow_mut().push((*text).to_owned());
        }
    }

    fn conclude(&mut self, _: Conclusion) -> Result<(), FileError> {
        Ok(())
    }
}

#[tokio::test(start_paused = true)]
async fn an_event_to_remove_that_the_app_lacks_gets_a_warning() {
    let (project, warnings) = (Project::new(), Warnings::default());
    let mut corrections = Corrections::default();
    corrections.remove_events = vec!["main > File > Send by fax".into(), "main > Telex".into()];
    let profile = Profile { corrections, ..Profile::default() };
    let stream = Stream::default().with(warnings.clone());
    let bench =
        Bench::new(notes::first(), Options::default(), profile, Stop::default(), stream.clone());
    let job =
        rip::Job { from: None, output: project.path(OLD), follow: None, budget: None, merge: None };
    rip::run(&job, || Ok(bench), &stream).await.unwrap();

    let expected =
        r#"a correction was not applied: `remove_events` has "main > Telex", which fits no event"#;
    assert_eq!(warnings.0.take(), [expected]);
    assert!(!project.model(OLD).ids().contains(&"main > File > Send by fax"));
}
