// All that a developer needs to know of a test that did not pass.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { MissingPictures, OldBesideNew } from "../components/Change";
import { CopyButton, Copyable } from "../components/Copy";
import { Picture, type Mark } from "../components/Picture";
import { Rows } from "../components/Rows";
import { Contrast, Folded, Section, Tag } from "../components/Text";
import { count } from "../components/words";
import type { StepTrace, Test, WrongPicture } from "./data";
import { ChangeLink, NotFound, TestLink, href } from "./route";
import { useRun } from "./run";

/** For a ticket or a message. */
function asText(test: Test): string {
  const { steps, difference } = test;
  const reached = steps?.moments.slice(1, (test.step ?? Infinity) + 1) ?? [];
  const lines = [
    `Test "${test.name}" ${test.outcome}: ${test.reason ?? ""}`,
    (steps?.place ?? test.place) && `Written in: ${steps?.place ?? test.place}`,
    reached.length > 0 && "Steps:",
    ...reached.map((moment, position) => `  ${position + 1}. ${moment.what}`),
    steps?.failed && `Failed at: ${steps.failed}`,
    difference && `Expected: ${difference.expected}\nActual: ${difference.actual}`,
    steps?.nearest.length && `Nearest addresses: ${steps.nearest.join("; ")}`,
    steps?.replay && `Run it again: ${steps.replay}`,
    test.trace,
    test.log && `The app's output:\n${test.log}`,
  ];
  return lines.filter(Boolean).join("\n");
}

/** The widget that a failed line is about, or else those that it may have meant. */
export function marksOfAFailure(steps?: StepTrace): Mark[] {
  const nearest = steps?.nearest.map((address) => ({ address, kind: "near" })) ?? [];
  return steps?.subject ? [{ address: steps.subject, kind: "target" }] : nearest;
}

function PictureContrast({ picture }: { picture: WrongPicture }): JSX.Element {
  const images = {
    Expected: picture.expected,
    Actual: picture.actual,
    Difference: picture.difference,
  };
  return (
    <div class="beside">
      {Object.entries(images).map(([heading, png]) => (
        <figure class="picture">
          <figcaption>
            {heading}: {picture.file}
          </figcaption>
          {png ? (
            <img src={`data:image/png;base64,${png}`} alt={heading} />
          ) : (
            <p class="absent">none</p>
          )}
        </figure>
      ))}
    </div>
  );
}

function TheScreen({ test }: { test: Test }): JSX.Element {
  const run = useRun();
  const marks = useMemo(() => marksOfAFailure(test.steps), [test]);
  const reached = test.steps?.moments.filter((moment) => moment.seconds !== undefined) ?? [];
  const moment = reached[test.step ?? 0] ?? reached.at(-1);
  const then = run.report.shots[moment?.shot ?? -1];
  const shot = then ?? run.report.shots[reached.findLast((it) => it.shot !== null)?.shot ?? -1];
  const change = run.culprit(test);
  if (shot) {
    const label = then ? "What was on the screen" : "What was last on the screen";
    return <Picture shot={shot} label={label} marks={marks} describe={run.describe} />;
  } else if (change) {
    return (
      <>
        <MissingPictures notes={run.report.missing_pictures} />
        <OldBesideNew change={change} shots={run.report.shots} describe={run.describe} />
      </>
    );
  }
  return (
    <p class="hint">
      No picture was kept of this test. To get one, run it alone with <code>--report</code>.
    </p>
  );
}

interface Props {
  test: Test;
  isOnItsPage?: boolean;
  /** The page shows its pictures already. */
  hasATrace?: boolean;
}

export function FailureCard({ test, isOnItsPage, hasATrace }: Props): JSX.Element {
  const { steps } = test;
  const place = steps?.place ?? test.place;
  const fact = (
    name: string,
    value: JSX.Element | string | false | undefined,
  ): JSX.Element | null =>
    value ? (
      <>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </>
    ) : null;
  return (
    <article class="card failure">
      <dl>
        {fact(
          "Test",
          !isOnItsPage && (
            <>
              <a href={href("test", { name: test.name })}>{test.name}</a>{" "}
              <Tag word={test.outcome} />
            </>
          ),
        )}
        {fact("What happened", test.reason ?? "")}
        {fact("Step", steps?.failed && <code>{steps.failed}</code>)}
        {fact("Written in", place && <code>{place}</code>)}
        {fact("Note", test.note)}
        {fact(
          "Nearest addresses",
          !!steps?.nearest.length && (
            <>
              {steps.nearest.map((it) => (
                <Copyable text={it} />
              ))}
            </>
          ),
        )}
        {fact("Run it again", steps?.replay && <Copyable text={steps.replay} />)}
        {fact("Step through it", steps?.open && <Copyable text={steps.open} />)}
      </dl>
      <Contrast difference={test.difference} />
      {steps?.wrong_pictures.map((picture) => (
        <PictureContrast picture={picture} />
      ))}
      {(test.mismatches?.length ?? 0) > 1 && (
        <Rows items={test.mismatches ?? []} first={10}>
          {(line) => line}
        </Rows>
      )}
      {!hasATrace && <TheScreen test={test} />}
      <Folded
        title={test.outcome === "frozen" ? "Threads" : "Stack trace"}
        text={test.trace}
        open
      />
      <Folded title="The app's output" text={test.log} />
      <Folded title="All widgets" text={steps?.tree} />
      <p>
        <CopyButton text={asText(test)} label="Copy all this for a developer" />
      </p>
    </article>
  );
}

export function CauseView(props: { cause: string }): JSX.Element {
  const cause = useRun().causes.find(({ key }) => key === props.cause);
  if (!cause) return <NotFound what="cause" />;
  const [first, ...others] = cause.tests;
  return (
    <>
      <h1>{cause.text}</h1>
      {cause.change && (
        <p class="row">
          <ChangeLink change={cause.change} />
        </p>
      )}
      <FailureCard test={first} />
      {others.length > 0 && (
        <Section title={`${count(others.length, "more test")} with this cause`}>
          <Rows items={others}>{(test) => <TestLink test={test} />}</Rows>
        </Section>
      )}
    </>
  );
}
