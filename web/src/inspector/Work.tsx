// The test at hand: its lines, how far the app has come, and why it stopped.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { Contrast, Folded, Tag } from "../components/Text";
import { count } from "../components/words";
import { Saving } from "./Saving";
import { lineToMend, type Ask, type Failure, type Line, type Suite, type Work } from "./host";

/** So many pixels of the lines before the current one stay in view. */
const ROOM_ABOVE = 120;

interface Props {
  work: Work;
  ask: Ask;
}

/** Steps are numbered as a replay does it, and expectations are not. */
function stepsUpTo(lines: Line[], end: number): number {
  return lines.slice(0, end).filter((line) => line.is_a_step).length;
}

function nameOf(lines: Line[], position: number): string {
  return lines[position]?.is_a_step ? `step ${stepsUpTo(lines, position + 1)}` : "an expectation";
}

function status({
  phase,
  outcome,
  failure,
  lines,
  done,
  has_reached_the_end,
  is_edited,
}: Work): string {
  if (failure?.line === null) return "The app failed by itself.";
  if (failure) return `It stopped at ${nameOf(lines, failure.line)}.`;
  if (outcome) return is_edited ? "It passed, with changes that are not saved yet." : "It passed.";
  if (phase.is === "starting") return "Starting the app…";
  if (phase.is === "busy") return "Working…";
  if (phase.is === "closed") return "The app is not running.";
  if (has_reached_the_end) return "It reached its end. For a verdict, run it from the start.";
  if (done < lines.length)
    return `Paused before ${nameOf(lines, done)}. What you do in the app goes in here.`;
  if (lines.length === 0) return "Use the app, and the steps appear here.";
  const steps = stepsUpTo(lines, done);
  return `Recording: ${count(steps, "step")} and ${count(done - steps, "expectation")} so far.`;
}

function Stopped({ work, ask, failure }: Props & { failure: Failure }): JSX.Element {
  const { result, nearest } = failure;
  const toMend = lineToMend(work);
  return (
    <div class="card failure">
      <p>{result.reason}</p>
      <Contrast difference={result.difference} />
      {toMend && (
        <p class="hint">
          {result.difference
            ? "If the app is right, click the widget and expect what it shows now."
            : "Click the right widget in the app"}
          {!result.difference && (nearest.length > 0 ? ", or take one of these:" : ".")}
        </p>
      )}
      {toMend && (
        <ul class="choices">
          {nearest.map((address) => (
            <li>
              <button onClick={() => ask({ do: "app", errand: { is: "mend", address } })}>
                {address}
              </button>
            </li>
          ))}
        </ul>
      )}
      <Folded title="Stack trace" text={result.trace} />
      <Folded title="The app's output" text={result.log} />
    </div>
  );
}

function Controls({ work, ask }: Props): JSX.Element | null {
  const { lines, done, phase, failure } = work;
  if (lines.length === 0) return null;
  const canGoOn = done < lines.length && phase.is !== "closed";
  const isRunning = phase.is === "busy";
  const go = (lines?: number): unknown => canGoOn && ask({ do: "go", lines });
  // A button that is disabled would lose the keyboard's focus at each step.
  return (
    <p class="buttons">
      <button
        class="primary"
        title="Start the app afresh, and follow the whole test"
        onClick={() => ask({ do: "restart" })}
      >
        Run
      </button>
      <button
        title="Start the app afresh, and wait before the first step"
        onClick={() => ask({ do: "restart", lines: 0 })}
      >
        Rewind
      </button>
      <button
        aria-disabled={!canGoOn}
        title="Do the next step or expectation"
        onClick={() => go(1)}
      >
        Step
      </button>
      <button aria-disabled={!canGoOn} onClick={() => go(isRunning ? 0 : undefined)}>
        {isRunning && canGoOn ? "Pause" : lineToMend(work) && failure ? "Try again" : "Continue"}
      </button>
    </p>
  );
}

function Lines({ work, ask }: Props): JSX.Element {
  const { lines, done, failure, phase } = work;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Only the list scrolls, so that the app stays under the pointer.
    const line = list.current?.children[failure?.line ?? Math.max(0, done - 1)];
    if (line instanceof HTMLElement) list.current?.scrollTo(0, line.offsetTop - ROOM_ABOVE);
  }, [done, failure?.line]);
  function runTo(position: number): void {
    const isAhead = position >= done && phase.is === "ready";
    void ask(
      isAhead ? { do: "go", lines: position + 1 - done } : { do: "restart", lines: position + 1 },
    );
  }
  return (
    <ol class="steps" ref={list}>
      {lines.map((line, position) => (
        <li class={failure?.line === position ? "failed" : position < done ? "done" : ""}>
          <div class="line">
            <button
              title="Run up to here"
              aria-current={position === done ? "step" : undefined}
              onClick={() => runTo(position)}
            >
              <span class="number">{line.is_a_step && stepsUpTo(lines, position + 1)}</span>
              <span class="what">
                <span class={line.is_a_step ? "" : "expectation"}>{line.text}</span>
                <span class="hint">
                  {line.place ?? "not saved"} {line.is_mended && <Tag word="mended, not saved" />}
                </span>
              </span>
            </button>
            <button
              class="remove"
              title="Remove"
              aria-label={`Remove ${line.text}`}
              onClick={() => ask({ do: "remove", line: position })}
            >
              ×
            </button>
          </div>
          {failure?.line === position && <Stopped work={work} ask={ask} failure={failure} />}
        </li>
      ))}
    </ol>
  );
}

export function WorkPanel({ suite, work, ask }: Props & { suite: Suite }): JSX.Element {
  const { name, outcome, state, skip, expected_failure, failure } = work;
  const remarks = [
    state && `It starts in the state "${state}".`,
    skip && `A replay skips it: ${skip}`,
    expected_failure && `A replay expects it to fail: ${expected_failure}`,
  ];
  return (
    <section class="work" aria-labelledby="work">
      <h1 id="work">
        {name ?? "New test"} {outcome && <Tag word={outcome} />}{" "}
        {work.is_edited && <Tag word="not saved" />}
      </h1>
      {remarks.map((remark) => remark && <p class="hint">{remark}</p>)}
      <Controls work={work} ask={ask} />
      <p class="status" role="status">
        {status(work)}
      </p>
      <Lines work={work} ask={ask} />
      {failure?.line === null && <Stopped work={work} ask={ask} failure={failure} />}
      <Saving key={name} suite={suite} work={work} ask={ask} />
    </section>
  );
}
