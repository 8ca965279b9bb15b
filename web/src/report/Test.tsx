import type { JSX } from "preact";

import { Copyable } from "../components/Copy";
import { Rows } from "../components/Rows";
import { Section, Tag } from "../components/Text";
import { FailureCard } from "./Failure";
import { Trace } from "./Trace";
import type { Test } from "./data";
import { ChangeLink, NotFound, href } from "./route";
import { useRun } from "./run";

const MARKS: Record<string, string> = { "+": "good", "-": "bad", "~": "warm" };

function Repair({ repair }: { repair: NonNullable<Test["repair"]> }): JSX.Element {
  return (
    <Section title="Its repair">
      <p>
        <Tag word={repair.heading} /> {repair.why}
      </p>
      {repair.lines.length > 0 && (
        <pre tabIndex={0}>
          {repair.lines.map(([mark, step]) => (
            <div class={MARKS[mark]}>{`${mark} ${step}`}</div>
          ))}
        </pre>
      )}
    </Section>
  );
}

export function TestView({ name, step }: { name: string; step: string | null }): JSX.Element {
  const run = useRun();
  const test = run.report.tests.find((test) => test.name === name);
  if (!test) return <NotFound what="test" />;
  const changes = run.changesOf(test);
  const cause = run.causes.find(({ tests }) => tests.length > 1 && tests.includes(test));
  const hasRun = test.steps?.moments.some((moment) => moment.seconds !== undefined) ?? false;
  const facts = [
    test.place,
    test.seconds && `${test.seconds} s`,
    test.ran_because && `ran because ${test.ran_because}`,
  ];
  return (
    <>
      <h1>
        {test.name} <Tag word={test.outcome} />
      </h1>
      <p class="hint">
        {facts.filter(Boolean).join(" · ")}
        {cause && " · "}
        {cause && (
          <a href={href("cause", { is: cause.key })}>{cause.tests.length} tests have this cause</a>
        )}
      </p>
      {test.failure ? (
        <FailureCard test={test} isOnItsPage hasATrace={hasRun} />
      ) : (
        test.reason && <p>{test.reason}</p>
      )}
      {changes.length > 0 && (
        <Section title="The changes that it met">
          <Rows items={changes}>{(change) => <ChangeLink change={change} />}</Rows>
        </Section>
      )}
      {test.repair && <Repair repair={test.repair} />}
      {test.steps?.moments.length ? (
        <Section title={hasRun ? "Trace" : "Its steps, which were not run"}>
          <Trace test={test} moments={test.steps.moments} step={step} />
        </Section>
      ) : (
        test.outcome === "passed" && (
          <p class="hint">
            A test that passes keeps its trace only in a run with <code>--trace</code>.
          </p>
        )
      )}
      {!test.failure && test.steps?.replay && (
        <Section title="Run it again">
          <Copyable text={test.steps.replay} />
        </Section>
      )}
    </>
  );
}
