//! A running app, as the agent protocol presents it.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use luthier_drive::{App, Fault, Halt, Snapshot};
use luthier_model::Traits;
use serde::de::{DeserializeOwned, IgnoredAny};
use tokio::time::timeout;

use crate::channel::{Channels, Message};
use crate::hooks;
use crate::launcher::{Seat, Shared};
use crate::process::ProcessTree;
use crate::run_folder::RunFolder;

/// How long a process that outlives the app's JVM has to show a window and become the app.
const HANDOVER: Duration = Duration::from_secs(3);

/// A burst of exceptions says no more than its first few.
const MOST_FAULTS: usize = 32;

pub struct JvmApp {
    shared: Rc<Shared>,
    tree: ProcessTree,
    channels: Channels,
    /// The slots of the live JVMs that have shown a window. The newest is the one addressed.
    jvms: Vec<usize>,
    /// The JVMs that have yet to be given the user's drivers.
    newcomers: Vec<usize>,
    faults: Vec<Fault>,
    started: bool,
    /// For the log: how many requests of each kind were made, and how long they took.
    spent: BTreeMap<String, (usize, Duration)>,
    /// The run folder's path as the app sees it.
    inside: String,
    seat: Seat,
    // After the tree and the seat, so that it is removed when nothing writes to it any more.
    _folder: RunFolder,
}

/// A reply, or the reason for a refusal.
type Answer<T> = Result<T, String>;

impl JvmApp {
    pub(crate) fn new(
        shared: Rc<Shared>,
        tree: ProcessTree,
        channels: Channels,
        seat: Seat,
        folder: RunFolder,
        inside: String,
    ) -> Self {
        let (jvms, newcomers, faults) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            shared,
            tree,
            channels,
            jvms,
            newcomers,
            faults,
            started: false,
            spent: BTreeMap::new(),
            inside,
            seat,
            _folder: folder,
        }
    }

    /// Takes out what must not be stored: secrets, and the path of this one launch.
    fn clean(&self, text: &str) -> String {
        let text = self.shared.settings.variables.redact(text);
        if !text.contains(&self.inside) {
            return text;
        }
        text.replace(&format!("{}/home", self.inside), "~").replace(&self.inside, "")
    }

    /// Takes note of a message that answers no request.
    fn note(&mut self, slot: usize, message: Message) {
        match message {
            Message::Hello(java_home) => {
                tracing::debug!(slot, ?java_home, "agent connected");
                if self.shared.settings.tuned {
                    self.shared.archive.borrow_mut().saw(&java_home);
                }
                self.jvms.push(slot);
                self.newcomers.push(slot);
            }
            Message::Gone => self.jvms.retain(|&live| live != slot),
            Message::Fault(fault) if self.faults.len() < MOST_FAULTS => {
                self.faults.push(Fault { trace: self.clean(&fault.trace), ..fault });
            }
            _ => {}
        }
    }

    /// The JVM to talk to. Waits for one while the app's other processes may yet start it.
    async fn current_jvm(&mut self) -> Result<usize, Halt> {
        while let Some((slot, message)) = self.channels.try_receive() {
            self.note(slot, message);
        }
        let patience = if self.started { HANDOVER } else { Duration::MAX };
        loop {
            if let Some(&slot) = self.jvms.last() {
                return Ok(slot);
            }
            tokio::select! {
                biased;
                (slot, message) = self.channels.receive() => self.note(slot, message),
                _ = timeout(patience, self.tree.ended()) => {
                    return Err(Halt::Exited(self.tree.status));
                }
            }
        }
    }

    /// One request to one JVM. `None` if that JVM ends first.
    async fn exchange<T: DeserializeOwned>(
        &mut self,
        jvm: usize,
        words: &[&str],
    ) -> Result<Option<Answer<T>>, Halt> {
        let began = Instant::now();
        let answer = self.await_answer(jvm, words).await;
        let (count, time) = self.spent.entry(words[0].to_owned()).or_default();
        (*count, *time) = (*count + 1, *time + began.elapsed());
        answer
    }

    async fn await_answer<T: DeserializeOwned>(
        &mut self,
        jvm: usize,
        words: &[&str],
    ) -> Result<Option<Answer<T>>, Halt> {
        let silence =
            if self.started { self.shared.settings.freeze_timeout } else { Duration::MAX };
        match timeout(silence, self.channels.send(jvm, words)).await {
            Ok(sent) => sent.map_err(|e| Halt::Broken(e.to_string()))?,
            Err(_) => return Err(self.frozen(jvm).await),
        }
        while self.jvms.contains(&jvm) {
            let Ok((slot, message)) = timeout(silence, self.channels.receive()).await else {
                return Err(self.frozen(jvm).await);
            };
            match message {
                Message::Reply(json) if slot == jvm => {
                    let reply = serde_json::from_str(json.get());
                    return reply.map(|r| Some(Ok(r))).map_err(|e| Halt::Broken(e.to_string()));
                }
                Message::Refused(why) if slot == jvm => return Ok(Some(Err(self.clean(&why)))),
                Message::Error(why) if slot == jvm => return Err(Halt::Broken(self.clean(&why))),
                other => self.note(slot, other),
            }
        }
        Ok(None)
    }

    async fn frozen(&mut self, jvm: usize) -> Halt {
        let dump = async {
            self.channels.send(jvm, &["threads"]).await.ok()?;
            loop {
                if let (_, Message::Threads(threads)) = self.channels.receive().await {
                    return Some(threads);
                }
            }
        };
        let threads = timeout(HANDOVER, dump).await.ok().flatten().unwrap_or_default();
        Halt::Frozen { silence: self.shared.settings.freeze_timeout, threads }
    }

    /// Asks whichever JVM is the app's now.
    async fn ask<T: DeserializeOwned>(&mut self, words: &[&str]) -> Result<T, Halt> {
        loop {
            let jvm = self.current_jvm().await?;
            self.introduce_drivers().await?;
            if let Some(answer) = self.exchange(jvm, words).await? {
                return answer.map_err(Halt::Broken);
            }
        }
    }

    /// Asks about a node of the last snapshot, which only the JVM that took it knows.
    async fn ask_about<T: DeserializeOwned + Default>(
        &mut self,
        words: &[&str],
    ) -> Result<Answer<T>, Halt> {
        let jvm = self.current_jvm().await?;
        if self.newcomers.contains(&jvm) {
            return Ok(Err("another JVM has just shown a window".into()));
        }
        Ok(self.exchange(jvm, words).await?.unwrap_or_else(|| Ok(T::default())))
    }

    async fn introduce_drivers(&mut self) -> Result<(), Halt> {
        let shared = Rc::clone(&self.shared);
        while let Some(jvm) = self.newcomers.pop() {
            for driver in &shared.settings.drivers {
                let class_path = driver.class_path.to_string_lossy();
                self.exchange::<IgnoredAny>(jvm, &["driver", &driver.class, &class_path]).await?;
            }
        }
        Ok(())
    }
}

impl App for JvmApp {
    async fn settle(&mut self) -> Result<(), Halt> {
        let known = self.shared.endless_work.borrow().clone();
        let words: Vec<&str> =
            ["settle"].into_iter().chain(known.iter().map(String::as_str)).collect();
        let endless: Vec<String> = self.ask(&words).await?;
        if !endless.is_empty() {
            tracing::debug!(?endless, "no longer waiting for this work");
            self.shared.endless_work.borrow_mut().extend(endless);
        }
        Ok(())
    }

    async fn snapshot(&mut self) -> Result<Snapshot, Halt> {
        let mut snapshot: Snapshot = self.ask(&["snapshot"]).await?;
        for text in snapshot.texts_mut().filter(|text| !text.is_empty()) {
            *text = self.clean(text);
        }
        Ok(snapshot)
    }

    async fn perform(
        &mut self,
        node: usize,
        action: &str,
        values: &[&str],
    ) -> Result<Answer<()>, Halt> {
        let variables = &self.shared.settings.variables;
        let values: Vec<String> =
            values.iter().map(|v| variables.expand(v, self.seat.worker)).collect();
        let node = node.to_string();
        let words: Vec<&str> = ["perform", &node, action]
            .into_iter()
            .chain(values.iter().map(String::as_str))
            .collect();
        Ok(self.ask_about::<IgnoredAny>(&words).await?.map(drop))
    }

    async fn dismiss_menus(&mut self) -> Result<(), Halt> {
        self.ask::<IgnoredAny>(&["dismiss"]).await.map(drop)
    }

    async fn choices(&mut self, node: usize) -> Result<Vec<String>, Halt> {
        let choices: Answer<Vec<String>> = self.ask_about(&["choices", &node.to_string()]).await?;
        // A row that holds a secret or the launch's path could not be named in another launch.
        Ok(choices.unwrap_or_default().into_iter().filter(|row| self.clean(row) == *row).collect())
    }

    async fn traits(&mut self, node: usize) -> Result<Traits, Halt> {
        let mut traits: Traits =
            self.ask_about(&["traits", &node.to_string()]).await?.unwrap_or_default();
        traits.handlers.retain(|handler| self.clean(handler) == *handler);
        Ok(traits)
    }

    fn mark_started(&mut self) {
        self.started = true;
    }

    fn take_faults(&mut self) -> Vec<Fault> {
        std::mem::take(&mut self.faults)
    }

    fn log(&self) -> String {
        self.clean(&self.tree.log.text())
    }

    fn screenshot(&self) -> Option<Vec<u8>> {
        self.seat.display.screenshot().inspect_err(|e| tracing::debug!("no screenshot: {e}")).ok()
    }

    async fn close(mut self) {
        tracing::debug!("requests: {:.0?}", self.spent);
        self.tree.end().await;
        let settings = &self.shared.settings;
        let hook = settings.after_launch.as_deref();
        match hooks::run("after_launch", hook, settings, self.seat.worker).await {
            Ok(leftovers) => self.seat.leftovers.extend(leftovers),
            Err(error) => *self.shared.failed_hook.borrow_mut() = Some(error),
        }
        for mut tree in self.seat.leftovers.drain(..) {
            tree.end().await;
        }
        self.shared.free_seats.borrow_mut().push(self.seat);
    }
}
