//! Requests and their answers, with whichever of the app's JVMs is showing windows.

use std::rc::Rc;
use std::time::{Duration, Instant};

use luthier_drive::{Fault, Halt};
use tokio::time::timeout;

use super::{Answer, JvmApp};
use crate::protocol::{Message, Request, request};

/// How long a process that outlives the app's JVM has to show a window and become the app.
const HANDOVER: Duration = Duration::from_secs(3);

/// A burst of exceptions says no more than its first few.
const MOST_FAULTS: usize = 32;

fn broken(error: impl ToString) -> Halt {
    Halt::Broken(error.to_string())
}

impl JvmApp {
    /// Takes note of a message that answers no request.
    pub(super) fn note(&mut self, slot: usize, message: Message) {
        match message {
            Message::Hello(jvm) => {
                tracing::debug!(slot, ?jvm.java_home, "agent connected");
                if let Some(given) = self.launch.sharing.as_ref().filter(|_| slot == 0) {
                    self.shared.archives.borrow_mut().note_jvm(jvm, given);
                }
                self.note_the_start();
                self.jvms.push(slot);
                self.newcomers.push(slot);
            }
            Message::Gone => self.jvms.retain(|&live| live != slot),
            Message::Fault(fault) if fault.is_the_agents() => {
                self.halt = Some(Halt::Broken(self.clean(&fault.trace)));
            }
            Message::Fault(fault) if self.faults.len() < MOST_FAULTS => {
                self.faults.push(Fault { trace: self.clean(&fault.trace), ..fault });
            }
            Message::Deadlock(threads) if self.started => {
                self.halt = Some(Halt::Deadlocked(threads))
            }
            Message::Exited(status) => self.halt = Some(Halt::Exited(status)),
            Message::Input(input) => self.inputs.push_back(*input),
            _ => {}
        }
    }

    /// The JVM to talk to. Waits for one while the app's other processes may yet start it.
    pub(super) async fn current_jvm(&mut self) -> Result<usize, Halt> {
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
                    if !self.try_without_tuning().map_err(broken)? {
                        return Err(Halt::Exited(self.tree.status));
                    }
                }
            }
        }
    }

    /// One request to one JVM. `None` if that JVM ends first.
    async fn exchange<R: Request>(
        &mut self,
        jvm: usize,
        request: &R,
    ) -> Result<Option<Answer<R::Reply>>, Halt> {
        let began = Instant::now();
        let answer = self.await_answer(jvm, request).await;
        let (count, time) = self.request_costs.entry(R::NAME).or_default();
        *count += 1;
        *time += began.elapsed();
        answer
    }

    async fn await_answer<R: Request>(
        &mut self,
        jvm: usize,
        request: &R,
    ) -> Result<Option<Answer<R::Reply>>, Halt> {
        let silence = if self.started { self.longest_silence() } else { Duration::MAX };
        match timeout(silence, self.channels.send(jvm, request)).await {
            Ok(sent) => sent.map_err(broken)?,
            Err(_) => return Err(self.frozen(jvm).await),
        }
        while self.jvms.contains(&jvm) {
            let Ok((slot, message)) = timeout(silence, self.channels.receive()).await else {
                return Err(self.frozen(jvm).await);
            };
            match message {
                Message::Reply(json) if slot == jvm => {
                    let reply = serde_json::from_str(json.get()).map_err(broken)?;
                    return Ok(Some(Ok(reply)));
                }
                Message::Refused(why) if slot == jvm => return Ok(Some(Err(self.clean(&why)))),
                Message::Error(why) if slot == jvm => return Err(Halt::Broken(self.clean(&why))),
                Message::Pointer(pixel) => {
                    self.place_pointer(pixel);
                    let sent = self.channels.send(slot, &request::PointerPlaced {}).await;
                    sent.map_err(broken)?;
                }
                other => self.note(slot, other),
            }
            if let Some(deadlock @ Halt::Deadlocked(_)) = &self.halt {
                return Err(deadlock.clone());
            }
        }
        Ok(None)
    }

    /// For a request that the agent takes at once, and answers with a message of its own. `None` if
    /// that JVM ends first.
    pub(super) async fn ask_at_once(
        &mut self,
        jvm: usize,
        request: &impl Request,
        is_the_answer: impl Fn(&Message) -> bool,
    ) -> Option<Message> {
        self.channels.send(jvm, request).await.ok()?;
        while self.jvms.contains(&jvm) {
            match self.channels.receive().await {
                (slot, answer) if slot == jvm && is_the_answer(&answer) => return Some(answer),
                (slot, other) => self.note(slot, other),
            }
        }
        None
    }

    /// Without a pixel, the pointer goes back to its corner.
    pub(super) fn place_pointer(&self, pixel: Option<(i32, i32)>) {
        let display = &self.launch.seat.display;
        let placed = match pixel {
            // Whoever is being recorded needs the pointer.
            _ if self.shared.settings.records => Ok(()),
            Some(pixel) => display.hold_pointer_at(pixel),
            None => display.release_pointer(),
        };
        if let Err(why) = placed {
            tracing::debug!("the pointer did not move: {why}");
        }
    }

    async fn frozen(&mut self, jvm: usize) -> Halt {
        self.has_frozen = true;
        let dump = async {
            self.channels.send(jvm, &request::DumpThreads {}).await.ok()?;
            loop {
                if let (_, Message::Threads(threads)) = self.channels.receive().await {
                    return Some(threads);
                }
            }
        };
        let threads = timeout(HANDOVER, dump).await.ok().flatten().unwrap_or_default();
        Halt::after_silence(self.longest_silence(), threads)
    }

    /// Asks whichever JVM is the app's now.
    pub(super) async fn ask<R: Request>(&mut self, request: &R) -> Result<R::Reply, Halt> {
        loop {
            let jvm = self.current_jvm().await?;
            self.introduce_drivers().await?;
            if let Some(answer) = self.exchange(jvm, request).await? {
                return answer.map_err(Halt::Broken);
            }
        }
    }

    /// Asks about a node of the last snapshot, which only the JVM that took it knows.
    pub(super) async fn ask_about<R: Request<Reply: Default>>(
        &mut self,
        request: &R,
    ) -> Result<Answer<R::Reply>, Halt> {
        let jvm = self.current_jvm().await?;
        if self.newcomers.contains(&jvm) {
            return Ok(Err("another JVM has just shown a window".into()));
        }
        Ok(self.exchange(jvm, request).await?.unwrap_or_else(|| Ok(R::Reply::default())))
    }

    async fn introduce_drivers(&mut self) -> Result<(), Halt> {
        let shared = Rc::clone(&self.shared);
        while let Some(jvm) = self.newcomers.pop() {
            for driver in &shared.settings.drivers {
                let (class, class_path) = (driver.class.clone(), driver.class_path.clone());
                self.exchange(jvm, &request::AddDriver { class, class_path }).await?;
            }
        }
        Ok(())
    }
}
