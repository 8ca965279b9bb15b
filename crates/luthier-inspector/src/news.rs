//! What the pages are told. Each topic has only its latest state, so a slow page skips some.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{Stream, StreamExt, stream};
use serde::Serialize;
use tokio::sync::watch;
use tokio::time::timeout;

/// A page that is loaded again is away for less than this.
const GRACE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub enum Topic {
    Screen,
    Work,
    Suite,
    Review,
}

impl Topic {
    const NAMES: [&str; 4] = ["screen", "work", "suite", "review"];
}

#[derive(Clone, Default)]
pub struct News {
    /// As JSON, for each topic.
    states: [watch::Sender<Arc<str>>; 4],
    pages: watch::Sender<usize>,
}

/// Counts as a page for as long as it lives.
struct Presence(watch::Sender<usize>);

impl Drop for Presence {
    fn drop(&mut self) {
        self.0.send_modify(|pages| *pages -= 1);
    }
}

impl News {
    pub fn tell(&self, topic: Topic, state: &impl Serialize) {
        let json = serde_json::to_string(state).unwrap_or_default();
        self.states[topic as usize].send_if_modified(|told| {
            let is_new = **told != json;
            *told = json.into();
            is_new
        });
    }

    /// For one page: the name and state of each topic now, and then whenever it changes.
    pub fn follow(&self) -> impl Stream<Item = (&'static str, Arc<str>)> + use<> {
        self.pages.send_modify(|pages| *pages += 1);
        let presence = Arc::new(Presence(self.pages.clone()));
        let topics = Topic::NAMES.into_iter().zip(&self.states).map(|(name, state)| {
            let mut state = state.subscribe();
            state.mark_changed();
            let changes = stream::unfold(
                (state, presence.clone()),
                move |(mut state, presence)| async move {
                    state.changed().await.ok()?;
                    let json = state.borrow_and_update().clone();
                    Some(((name, json), (state, presence)))
                },
            );
            changes.boxed()
        });
        stream::select_all(Vec::from_iter(topics))
    }

    pub async fn until_a_page_opens(&self) {
        let _ = self.pages.subscribe().wait_for(|&pages| pages > 0).await;
    }

    pub async fn until_all_pages_have_closed(&self) {
        loop {
            let _ = self.pages.subscribe().wait_for(|&pages| pages == 0).await;
            if timeout(GRACE, self.until_a_page_opens()).await.is_err() {
                return;
            }
        }
    }
}
