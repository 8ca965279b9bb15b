// The report's data, with the links between its parts.

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import type { Change } from "../components/Change";
import { whatItTakes, type Outline } from "../components/shot";
import { groupedBy } from "../components/words";
import type { Entry, Report, Test, Window } from "./data";

export interface Event {
  entry: Entry;
  window: Window;
  /** The menus and tabs around it, outermost first. */
  holders: Entry[];
}

/** What has ended some tests. */
export interface Cause {
  key: string;
  text: string;
  tests: [Test, ...Test[]];
  change?: Change;
}

/** A repair follows these by itself, so they are no reason for a test's end. */
const HARMLESS = ["renamed", "moved", "added"];

function* eventsIn(window: Window, entries: Entry[], holders: Entry[]): Generator<Event> {
  for (const entry of entries) {
    yield { entry, window, holders };
    yield* eventsIn(window, entry.inside, [...holders, entry]);
  }
}

export class Run {
  readonly changes: Change[];
  readonly events: Map<string, Event>;
  /** Those with most tests first. */
  readonly causes: Cause[];
  /** For each event or widget that the rip left, why. */
  readonly unexplored: Map<string, string>;
  private readonly changesByTest: Map<string, { change: Change }[]>;

  constructor(readonly report: Report) {
    this.changes = report.changes ?? [];
    const windows = report.model?.windows ?? [];
    const events = windows.flatMap((window) => [...eventsIn(window, window.entries, [])]);
    this.events = new Map(events.map((event) => [event.entry.id, event]));
    const gaps = report.model?.unexplored ?? [];
    this.unexplored = new Map(gaps.flatMap((gap) => gap.events.map((id) => [id, gap.reason])));
    const pairs = this.changes.flatMap((change) => change.tests.map((test) => ({ test, change })));
    this.changesByTest = groupedBy(pairs, (pair) => pair.test);

    const failures = report.tests.filter((test) => test.failure);
    const groups = groupedBy(
      failures,
      (test) => this.culprit(test)?.text ?? test.failure?.cause ?? "",
    );
    this.causes = [...groups].map(([key, group]) => {
      const tests = group as Cause["tests"];
      const change = this.culprit(tests[0]);
      return { key, tests, change, text: change?.text ?? tests[0].failure?.text ?? "" };
    });
    this.causes.sort((a, b) => b.tests.length - a.tests.length);
  }

  changesOf(test: Test): Change[] {
    return (this.changesByTest.get(test.name) ?? []).map((pair) => pair.change);
  }

  /** The change that has left a test with no repair. */
  culprit(test: Test): Change | undefined {
    if (test.repair?.heading !== "unrepaired") return undefined;
    return this.changesOf(test).find((change) => !HARMLESS.includes(change.kind));
  }

  /** What a widget in any picture does, as far as the model or the picture knows. */
  readonly describe = (widget: Outline): string => {
    const facts = [
      this.events.get(widget.address)?.entry.does,
      this.unexplored.get(widget.address),
    ];
    return [whatItTakes(widget), ...facts].filter(Boolean).join("; ");
  };
}

export const RunContext = createContext<Run | null>(null);

export function useRun(): Run {
  const run = useContext(RunContext);
  if (!run) throw new Error("a view is outside the report");
  return run;
}
