// The small things that say something.

import type { ComponentChildren, JSX } from "preact";

const TONES: Record<string, string> = {
  passed: "good",
  repaired: "good",
  added: "good",
  blocked: "bad",
  failed: "bad",
  crashed: "bad",
  frozen: "bad",
  flaky: "bad",
  inconclusive: "bad",
  removed: "bad",
  unrepaired: "bad",
  rejected: "bad",
  "new error": "bad",
  "no effect": "bad",
  "new dialog": "warm",
  "to review": "warm",
  "out of reach": "warm",
  changed: "warm",
  doubtful: "warm",
  lossy: "warm",
  renamed: "warm",
  "mended, not saved": "warm",
  "not saved": "warm",
  moved: "violet",
};

/** A word such as an outcome, in its colour. */
export function Tag({ word, number }: { word: string; number?: number }): JSX.Element {
  return (
    <b class={`tag ${TONES[word] ?? ""}`}>
      {number === undefined ? word : `${number.toLocaleString("en")} ${word}`}
    </b>
  );
}

/** A sentence of Luthier's own, in which code stands between backticks. */
export function Prose({ text }: { text: string }): JSX.Element {
  return (
    <>{text.split("`").map((part, position) => (position % 2 ? <code>{part}</code> : part))}</>
  );
}

/** Text that is too long to show unasked, such as a stack trace. */
export function Folded(props: {
  title: string;
  text?: string;
  open?: boolean;
}): JSX.Element | null {
  if (!props.text) return null;
  return (
    <details open={props.open}>
      <summary>{props.title}</summary>
      <pre tabIndex={0}>{props.text}</pre>
    </details>
  );
}

export function Section(props: {
  title: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

export interface Difference {
  key: string;
  at?: string;
  expected: string;
  actual: string;
}

/** What an expectation expected, beside what it found. */
export function Contrast({ difference }: { difference?: Difference }): JSX.Element | null {
  if (!difference || difference.key === "picture") return null;
  return (
    <table class="contrast">
      <caption>{difference.at ? `${difference.key}, at ${difference.at}` : difference.key}</caption>
      <tbody>
        <tr>
          <th scope="row">Expected</th>
          <td class="good">{difference.expected}</td>
        </tr>
        <tr>
          <th scope="row">Actual</th>
          <td class="bad">{difference.actual}</td>
        </tr>
      </tbody>
    </table>
  );
}
