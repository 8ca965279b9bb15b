// The verdict, what to do next, and what broke.

import type { JSX } from "preact";

import { Copyable } from "../components/Copy";
import { Rows } from "../components/Rows";
import { Prose, Section, Tag } from "../components/Text";
import { count } from "../components/words";
import { FailureCard } from "./Failure";
import { Outcomes } from "./Search";
import type { Audit } from "./data";
import { ChangeLink, href } from "./route";
import { useRun, type Cause } from "./run";

const MOST_NAMES = 3;

function CauseLink({ cause }: { cause: Cause }): JSX.Element {
  const names = cause.tests.slice(0, MOST_NAMES).map((test) => test.name);
  const others = cause.tests.length - names.length;
  return (
    <>
      <Tag word={cause.tests[0].outcome} number={cause.tests.length} />
      <span>
        <a href={href("cause", { is: cause.key })}>{cause.text}</a>
        <br />
        <span class="hint">
          {names.join(", ")}
          {others > 0 && `, and ${others} more`}
        </span>
      </span>
    </>
  );
}

function AuditTable({ audit }: { audit: Audit }): JSX.Element {
  return (
    <table class="numbers">
      <thead>
        <tr>
          <th scope="col">called</th>
          <th scope="col">ran</th>
          <th scope="col">blocked</th>
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">usable</th>
          <td>{audit.usable_and_ran}</td>
          <td class={audit.missed ? "bad" : ""}>{audit.missed}</td>
        </tr>
        <tr>
          <th scope="row">unusable</th>
          <td class={audit.false_alarms ? "bad" : ""}>{audit.false_alarms}</td>
          <td>{audit.unusable_and_blocked}</td>
        </tr>
      </tbody>
    </table>
  );
}

export function Overview(): JSX.Element {
  const { report, causes, changes } = useRun();
  const toReview = changes.filter((change) => change.review);
  const followed = changes.filter((change) => !change.review && change.tests.length > 0);
  const [only, ...further] = causes;
  return (
    <>
      <div class={`verdict ${report.has_findings ? "bad" : "good"}`}>
        <h1>{report.verdict.sentence}</h1>
        <Outcomes view="tests" />
      </div>
      {report.verdict.next.length > 0 && (
        <Section title="What to do next">
          <ol class="next">
            {report.verdict.next.map(({ text, command }) => (
              <li>
                <Prose text={text} />
                {command && <Copyable text={command} />}
              </li>
            ))}
          </ol>
        </Section>
      )}
      {toReview.length > 0 && (
        <Section title="Changes to review">
          <Rows items={toReview} first={20}>
            {(change) => <ChangeLink change={change} />}
          </Rows>
        </Section>
      )}
      {only && (
        <Section title={`Tests that did not pass, for ${count(causes.length, "cause")}`}>
          <Rows items={causes} first={20}>
            {(cause) => <CauseLink cause={cause} />}
          </Rows>
          {further.length === 0 && <FailureCard test={only.tests[0]} />}
        </Section>
      )}
      {followed.length > 0 && (
        <Section title="Other changes that tests met">
          <Rows items={followed} first={10}>
            {(change) => <ChangeLink change={change} />}
          </Rows>
        </Section>
      )}
      {report.audit && (
        <Section title="Verdicts against the replay">
          <AuditTable audit={report.audit} />
        </Section>
      )}
      {report.remarks.length > 0 && (
        <Section title="Also worth knowing">
          <Rows items={report.remarks} first={10}>
            {([word, text]) => (
              <>
                <Tag word={word} />
                <span>{text}</span>
              </>
            )}
          </Rows>
        </Section>
      )}
      <details class="figures" open={report.tests.length === 0}>
        <summary>{report.title}: all figures</summary>
        <ul class="plain">
          {report.summary.map((line) => (
            <li>{line}</li>
          ))}
        </ul>
      </details>
    </>
  );
}
