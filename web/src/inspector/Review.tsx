// `luthier review` with pictures.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Evidence, MissingPictures, OldBesideNew } from "../components/Change";
import { Rows } from "../components/Rows";
import { Tag } from "../components/Text";
import { count } from "../components/words";
import type { Ask, Review } from "./host";

const MOST_NAMES = 5;

export function ReviewView({ review, ask }: { review: Review; ask: Ask }): JSX.Element {
  const [chosen, setChosen] = useState<string>();
  const [isWaiting, setWaiting] = useState(false);
  const { questions, decisions_file, shots } = review;
  const open = questions.filter(({ change }) => change.review !== "rejected");
  const current = questions.find(({ question }) => question === chosen) ?? open[0];

  async function decide(question: string, accept: boolean): Promise<void> {
    // A double click must not answer the next question too.
    if (isWaiting) return;
    setWaiting(true);
    await ask({ do: "decide", question, accept });
    setChosen(undefined);
    setWaiting(false);
  }

  const button = (question: string, accept: boolean, title: string): JSX.Element => (
    <button
      class={accept ? "primary" : ""}
      aria-disabled={isWaiting}
      onClick={(event) => event.detail < 2 && decide(question, accept)}
    >
      {title}
    </button>
  );
  const isAMatch = current?.change.kind === "doubtful";
  const tests = current?.change.tests ?? [];
  return (
    <>
      <h1>
        {open.length > 0
          ? `${count(open.length, "change")} to review`
          : "Nothing is left to review"}
      </h1>
      <p class="hint">
        Each answer is kept in <code>{decisions_file}</code> at once, and can be changed there.
        Afterwards, run <code>luthier regress</code> again. A change that you reject keeps that run
        red.
      </p>
      <MissingPictures notes={review.missing_pictures} />
      {current && (
        <article class="card">
          <h2 aria-live="polite">
            {current.change.text} <Tag word={current.change.kind} />
          </h2>
          <Evidence change={current.change} />
          <p class="hint">
            {tests.length === 0
              ? "No test uses it."
              : `It concerns ${count(tests.length, "test")}: ${tests.slice(0, MOST_NAMES).join(", ")}${tests.length > MOST_NAMES ? ", …" : "."}`}
          </p>
          <p class="buttons">
            {button(
              current.question,
              true,
              isAMatch ? "Accept: it is the same" : "Accept: it is intended",
            )}
            {button(
              current.question,
              false,
              isAMatch ? "Reject: they differ" : "Reject: it is a regression",
            )}
          </p>
          <OldBesideNew key={current.question} change={current.change} shots={shots} />
        </article>
      )}
      <Rows class="choices" items={questions}>
        {({ question, change }) => (
          <button
            aria-current={question === current?.question ? "true" : undefined}
            aria-disabled={isWaiting}
            onClick={() => isWaiting || setChosen(question)}
          >
            <Tag word={change.review === "rejected" ? "rejected" : change.kind} /> {change.text}
          </button>
        )}
      </Rows>
    </>
  );
}
