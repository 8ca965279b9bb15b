//! Keeps what a test's trace needs while the test runs.

use std::collections::VecDeque;

use luthier_model::{Address, Test};

use super::Run;
use crate::{App, Area, Capture, Halt, Moment, StepTrace, TestResult, WrongPicture};

/// Of a long test, only so many of the last screens are kept, unless all are asked for.
const MOST_CAPTURES: usize = 8;
/// Even then, a test's further pictures are dropped once the earlier ones take so many bytes.
const MOST_BYTES: usize = 16 << 20;
/// In characters, for one step.
const LONGEST_OUTPUT: usize = 4000;

#[derive(Default)]
pub(super) struct Tracer {
    /// Those that are over, without their words.
    moments: Vec<Moment>,
    /// For the last of them.
    captures: VecDeque<Option<Capture>>,
    bytes: usize,
}

impl<A: App> Run<'_, A> {
    /// Where the widgets show, if a trace will need it. An app that ends meanwhile is for the next
    /// step to judge, but one that is stuck could not be asked anything else.
    pub(super) async fn areas_for_the_trace(&mut self) -> Result<Vec<Option<Area>>, Halt> {
        if !self.options.keeps_traces || self.session.screen.windows.is_empty() {
            return Ok(Vec::new());
        }
        match self.session.app.areas().await {
            Err(Halt::Exited(_) | Halt::Broken(_)) => Ok(Vec::new()),
            areas => areas,
        }
    }

    pub(super) async fn trace_moment(&mut self, areas: Vec<Option<Area>>) {
        let Self { session, tracer, times, options, .. } = self;
        tracer.captures.push_back(session.capture(areas).await);
        let earlier = times.iter().rev().nth(1).unwrap_or(&0.0);
        let mut output = session.app.take_output();
        if let Some((end, _)) = output.char_indices().nth(LONGEST_OUTPUT) {
            output.replace_range(end.., "…");
        }
        // The steps of an initial state are no part of the test.
        let used = session.last_used.take().filter(|_| !tracer.moments.is_empty());
        tracer.moments.push(Moment {
            seconds: times.last().map(|now| ((now - earlier) * 1e3).round() / 1e3),
            widget: used.as_ref().map(Address::to_string),
            output,
            ..Moment::default()
        });
        if tracer.captures.len() > MOST_CAPTURES {
            let oldest = tracer.captures.pop_front().flatten();
            let wanted = oldest.filter(|_| options.traces_all && tracer.bytes < MOST_BYTES);
            let position = tracer.moments.len() - MOST_CAPTURES - 1;
            tracer.moments[position].shot = wanted.map(|capture| capture.shot());
            tracer.bytes += tracer.moments[position].shot.as_ref().map_or(0, crate::Shot::weight);
        }
    }

    /// `line` is the position of the one that failed.
    pub(super) fn trace(
        &mut self,
        test: &Test,
        line: Option<usize>,
        result: &TestResult,
    ) -> StepTrace {
        let Tracer { mut moments, captures, .. } = std::mem::take(&mut self.tracer);
        for (moment, capture) in moments.iter_mut().rev().zip(captures.into_iter().rev()) {
            moment.shot = capture.map(|capture| capture.shot());
        }
        let mut trace = StepTrace::of_steps(test);
        for (planned, seen) in trace.moments.iter_mut().zip(moments) {
            let Moment { what, expectations, .. } = std::mem::take(planned);
            *planned = Moment { what, expectations, ..seen };
        }
        if result.passed() {
            return trace;
        }
        let screen = &self.session.screen;
        trace.tree = screen.tree();
        trace.wrong_pictures =
            result.evidence.picture_changes.iter().map(WrongPicture::from).collect();
        if let Some((_, failed)) = line.and_then(|line| test.lines().get(line).copied()) {
            let written = self.fill(failed.address());
            let found =
                Address::of_widget_or_window(&written).ok().and_then(|it| screen.locate(&it).ok());
            trace.subject = found.and_then(|(node, _)| Some(screen.address_of(node)?.to_string()));
            if result.is_for_want_of_a_widget() {
                trace.nearest = screen.addresses_like(&written, failed);
            }
            (trace.line, trace.failed) = (line, Some(failed.to_string()));
        }
        trace
    }
}
