// The list of tests, and the one search over all that the report has.

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";

import { Rows } from "../components/Rows";
import { Section, Tag } from "../components/Text";
import { count, groupedBy, matcher } from "../components/words";
import { EventLink, WindowLink } from "./Windows";
import type { Test } from "./data";
import { ChangeLink, TestLink, href } from "./route";
import { useRun } from "./run";

interface Filter {
  view: string;
  query?: string;
  outcome?: string;
}

/** A link for each outcome that these tests have, by default all the run's. */
export function Outcomes({
  view,
  query,
  outcome,
  ...props
}: Filter & { tests?: Test[] }): JSX.Element | null {
  const all = useRun().report.tests;
  const tests = props.tests ?? all;
  const groups = useMemo(() => [...groupedBy(tests, (test) => test.outcome)], [tests]);
  if (tests.length === 0) return null;
  const link = (word: string, number: number, filter: string): JSX.Element => (
    <a
      href={href(view, { for: query, outcome: filter })}
      aria-current={filter === outcome ? "true" : undefined}
    >
      <Tag word={word} number={number} />
    </a>
  );
  return (
    <nav class="outcomes" aria-label="Tests by outcome">
      {link("in all", tests.length, "")}
      {groups.map(([word, group]) => link(word, group.length, word))}
    </nav>
  );
}

function Found<T>(props: {
  noun: string;
  items: T[];
  children: (item: T) => ComponentChildren;
}): JSX.Element | null {
  if (props.items.length === 0) return null;
  return (
    <Section title={count(props.items.length, props.noun)}>
      <Rows items={props.items} first={50}>
        {props.children}
      </Rows>
    </Section>
  );
}

export function SearchView({ view, query, outcome }: Required<Filter>): JSX.Element {
  const { report, events, changes } = useRun();
  const fits = matcher(query);
  const fitting = useMemo(() => {
    const found = report.tests.filter((test) => fits(`${test.name} ${test.reason ?? ""}`));
    return found.sort((a, b) => Number(!a.failure) - Number(!b.failure));
  }, [query]);
  const tests = fitting.filter((test) => !outcome || test.outcome === outcome);
  const beyondTests = <T,>(items: T[], text: (item: T) => string): T[] =>
    view === "search" && !outcome ? items.filter((item) => fits(text(item))) : [];
  const foundChanges = beyondTests(changes, (change) => change.text);
  const foundEvents = beyondTests(
    [...events.values()],
    ({ entry }) => `${entry.id} ${entry.was ?? ""}`,
  );
  const windows = beyondTests(report.model?.windows ?? [], (window) => window.name);
  const isEmpty = [tests, foundChanges, foundEvents, windows].every((items) => items.length === 0);
  return (
    <>
      <h1>{view === "search" ? "Search" : "Tests"}</h1>
      <Outcomes view={view} query={query} outcome={outcome} tests={fitting} />
      <p role="status">
        {isEmpty &&
          (outcome
            ? `No test that fits is ${outcome}. `
            : `No test, event or window has "${query}". `)}
        {isEmpty && outcome && <a href={href(view, { for: query })}>Show all outcomes.</a>}
      </p>
      <div key={`${outcome} ${query}`}>
        <Found noun="window" items={windows}>
          {(window) => <WindowLink window={window} />}
        </Found>
        <Found noun="change" items={foundChanges}>
          {(change) => <ChangeLink change={change} />}
        </Found>
        <Found noun="test" items={tests}>
          {(test) => <TestLink test={test} />}
        </Found>
        <Found noun="event" items={foundEvents}>
          {({ entry }) => <EventLink id={entry.id} />}
        </Found>
      </div>
    </>
  );
}
