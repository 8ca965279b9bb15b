import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Rows } from "../components/Rows";
import { Tag } from "../components/Text";
import { matcher } from "../components/words";
import type { Ask, Request, Suite, Work } from "./host";

const MOST_WITHOUT_A_FILTER = 8;

/** Sends a request that puts another test at hand, unless the user wants to keep this one. */
export function leave(work: Work, ask: Ask, request: Request): void {
  if (!work.is_edited || confirm("This test has changes that are not saved. Drop them?"))
    void ask(request);
}

function Standing({ name, work }: { name: string; work: Work }): JSX.Element | null {
  if (name === work.name && work.is_edited) return <Tag word="not saved" />;
  return Object.hasOwn(work.outcomes, name) ? <Tag word={work.outcomes[name] ?? ""} /> : null;
}

export function TestList({
  suite,
  work,
  ask,
}: {
  suite: Suite;
  work: Work;
  ask: Ask;
}): JSX.Element {
  const [query, setQuery] = useState("");
  const [state, setState] = useState("");
  const fits = matcher(query);
  const tests = suite.tests.filter(({ name, file }) => fits(`${name} ${file}`));
  return (
    <section class="suite" aria-labelledby="suite">
      <h2 id="suite">
        Tests <span class="hint">{suite.is_a_folder ? `folder ${suite.path}` : suite.path}</span>
      </h2>
      <p class="buttons">
        <button onClick={() => leave(work, ask, { do: "new", state: state || null })}>
          New test
        </button>
        {suite.states.length > 0 && (
          <select
            aria-label="Initial state of a new test"
            value={state}
            onChange={(event) => setState(event.currentTarget.value)}
          >
            <option value="">no initial state</option>
            {suite.states.map((name) => (
              <option>{name}</option>
            ))}
          </select>
        )}
      </p>
      {suite.trouble && (
        <p class="note bad" role="alert">
          {suite.trouble}
        </p>
      )}
      {suite.tests.length > MOST_WITHOUT_A_FILTER && (
        <input
          type="search"
          aria-label="Find a test"
          placeholder="Find a test"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      )}
      {tests.length === 0 && !suite.trouble && (
        <p class="hint">{query ? "No test fits." : "There are none yet."}</p>
      )}
      <Rows class="choices" items={tests}>
        {({ name, file }) => (
          <button
            title={`Run it (${file})`}
            aria-current={name === work.name ? "true" : undefined}
            onClick={() => leave(work, ask, { do: "open", name })}
          >
            {name} <Standing name={name} work={work} />
          </button>
        )}
      </Rows>
    </section>
  );
}
