import type { JSX } from "preact";

import { Evidence, MissingPictures, OldBesideNew } from "../components/Change";
import { Rows } from "../components/Rows";
import { Section, Tag } from "../components/Text";
import { count } from "../components/words";
import { ChangeLink, NotFound, TestLink, href } from "./route";
import { useRun } from "./run";

export function ChangesView(): JSX.Element {
  const { changes } = useRun();
  return (
    <>
      <h1>{count(changes.length, "change")}</h1>
      <p class="hint">What awaits review comes first, and then what most tests have met.</p>
      <Rows items={changes}>{(change) => <ChangeLink change={change} />}</Rows>
    </>
  );
}

export function ChangeView({ text }: { text: string }): JSX.Element {
  const { report, changes, events, describe } = useRun();
  const change = changes.find((change) => change.text === text);
  if (!change) return <NotFound what="change" />;
  const names = new Set(change.tests);
  const tests = report.tests.filter((test) => names.has(test.name));
  const event = events.get(change.event ?? "");
  return (
    <>
      <h1>
        {change.text} <Tag word={change.kind} />
      </h1>
      {change.review === "open" && (
        <p>It awaits review, and the run stays red until someone accepts it.</p>
      )}
      {change.review === "rejected" && (
        <p>It was rejected in review, so the app has to be mended.</p>
      )}
      {change.kind === "doubtful" && (
        <p>This match is too weak to be applied, unless it is accepted in review.</p>
      )}
      {change.kind === "new dialog" && (
        <p>
          In the old version, that window did not come up there. Each number in its text is written
          as #.
        </p>
      )}
      <Evidence change={change} />
      {event && (
        <p>
          <a href={href("window", { name: event.window.name, event: event.entry.id })}>
            See it in its window
          </a>
          {event.entry.does && (
            <span class="hint">
              {" "}
              · {change.kind === "removed" ? "In the old version it" : "It"} {event.entry.does}.
            </span>
          )}
        </p>
      )}
      <Section
        title={tests.length > 0 ? `${count(tests.length, "test")} met it` : "No test uses it"}
      >
        <Rows items={tests} first={10}>
          {(test) => <TestLink test={test} />}
        </Rows>
      </Section>
      <MissingPictures notes={report.missing_pictures} />
      <OldBesideNew change={change} shots={report.shots} describe={describe} />
    </>
  );
}
