// One window, old beside new, with its menus down to each event.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { MissingPictures } from "../components/Change";
import { Copyable } from "../components/Copy";
import { Picture, type Mark } from "../components/Picture";
import { Rows } from "../components/Rows";
import { Prose, Section, Tag } from "../components/Text";
import { Tally } from "./Windows";
import type { Entry, Window } from "./data";
import { removal, type Edits } from "./edits";
import { ChangeLink, NotFound, href } from "./route";
import { useRun, type Run } from "./run";

const LEGEND: [kind: string, meaning: string][] = [
  ["target", "chosen"],
  ["added", "added"],
  ["removed", "removed"],
  ["renamed", "renamed"],
  ["moved", "moved"],
  ["holder", "has changes inside"],
  ["unexplored", "not explored, or holds something that is not"],
];

/** For the old and for the new picture. What is in a closed menu shows as a mark on that menu. */
function marksOf(run: Run, window: Window, chosen: string): [Mark[], Mark[]] {
  const [before, now]: [Mark[], Mark[]] = [[], []];
  for (const { entry, holders, window: own } of run.events.values()) {
    if (own !== window) continue;
    const outwards = [entry, ...holders];
    const kind = entry.change || (entry.counts.changed > 0 ? "holder" : "");
    if (kind && !["added", "removed"].includes(window.change)) {
      if (kind !== "added") before.push({ address: entry.was ?? entry.widget, kind });
      if (kind !== "removed") now.push({ address: entry.widget, kind });
    }
    if (run.unexplored.has(entry.id))
      now.push(...outwards.map((it) => ({ address: it.widget, kind: "unexplored" })));
  }
  const unoperated = [...run.unexplored.keys()].filter(
    (id) => !run.events.has(id) && id.startsWith(`${window.name} > `),
  );
  now.push(...unoperated.map((address) => ({ address, kind: "unexplored" })));

  const event = run.events.get(chosen);
  const addresses = window.shots.map(
    (shot) => new Set(run.report.shots[shot ?? -1]?.widgets.map((it) => it.address)),
  );
  const shown = (side: number, address: string): boolean => addresses[side]?.has(address) ?? false;
  const outwards = event ? [event.entry, ...event.holders.toReversed()] : [];
  const [old, present] = [
    outwards.map((it) => it.was ?? it.widget),
    [...outwards.map((it) => it.widget), chosen],
  ];
  before.push({ address: old.find((it) => shown(0, it)) ?? "", kind: "target" });
  now.push({ address: present.find((it) => shown(1, it)) ?? "", kind: "target" });
  return [
    before.filter((mark) => shown(0, mark.address)),
    now.filter((mark) => shown(1, mark.address)),
  ];
}

function Chosen({ id, edits }: { id: string; edits: Edits }): JSX.Element {
  const run = useRun();
  const entry = run.events.get(id)?.entry;
  const gap = run.unexplored.get(id);
  const isRemoved = edits.has(removal(id));
  return (
    <article class="card">
      <Copyable text={id} />
      {entry?.does && <p>It {entry.does}.</p>}
      {entry?.was && <p>It was {entry.was}.</p>}
      {gap && (
        <p class="hint">
          <Prose text={gap} />
        </p>
      )}
      <Rows items={run.changes.filter((change) => change.event === id)}>
        {(change) => <ChangeLink change={change} />}
      </Rows>
      {entry && entry.change !== "removed" && (
        <label>
          <input type="checkbox" checked={isRemoved} onChange={() => edits.toggle(removal(id))} />{" "}
          Take it out of the model, as a <a href={href("corrections")}>correction</a>
        </label>
      )}
    </article>
  );
}

function Branch({
  entry,
  window,
  chosen,
}: {
  entry: Entry;
  window: Window;
  chosen: string;
}): JSX.Element {
  const run = useRun();
  const [isOpen, setOpen] = useState(run.events.get(chosen)?.holders.includes(entry) ?? false);
  return (
    <>
      {entry.inside.length > 0 ? (
        <button
          class="twisty"
          aria-expanded={isOpen}
          aria-label={`What ${entry.name} holds`}
          onClick={() => setOpen(!isOpen)}
        />
      ) : (
        <span class="twisty" />
      )}
      <a
        href={href("window", { name: window.name, event: entry.id })}
        aria-current={entry.id === chosen ? "true" : undefined}
      >
        {entry.name || entry.id}
      </a>{" "}
      {entry.change && <Tag word={entry.change} />} {entry.uncovered && <Tag word="uncovered" />}{" "}
      {run.unexplored.has(entry.id) && <Tag word="not explored" />}{" "}
      <span class="hint">{entry.inside.length === 0 && entry.does}</span>{" "}
      <Tally counts={entry.counts} />
      {isOpen && (
        <Rows class="tree" items={entry.inside}>
          {(inner) => <Branch entry={inner} window={window} chosen={chosen} />}
        </Rows>
      )}
    </>
  );
}

export function WindowView({
  name,
  event,
  edits,
}: {
  name: string;
  event: string;
  edits: Edits;
}): JSX.Element {
  const run = useRun();
  const { model, shots, missing_pictures } = run.report;
  const window = model?.windows.find((window) => window.name === name);
  const marks = useMemo(() => window && marksOf(run, window, event), [window, event]);
  if (!model || !window || !marks) return <NotFound what="window" />;
  const labels = model.compares ? ["Old version", "New version"] : ["", "As it first appeared"];
  const kinds = new Set(marks.flat().map((mark) => mark.kind));
  return (
    <>
      <h1>
        {name} {window.change && <Tag word={window.change} />}
      </h1>
      <MissingPictures notes={missing_pictures} />
      <div class="beside">
        {window.shots.map((position, side) => {
          const shot = shots[position ?? -1];
          return (
            shot && (
              <Picture
                shot={shot}
                label={labels[side] ?? ""}
                marks={marks[side]}
                describe={run.describe}
              />
            )
          );
        })}
      </div>
      {window.shots.every((shot) => shot === null) && (
        <p class="absent">The rip has no picture of this window.</p>
      )}
      <p class="legend hint">
        {LEGEND.filter(([kind]) => kinds.has(kind)).map(([kind, meaning]) => (
          <span>
            <svg viewBox="0 0 18 12" aria-hidden="true">
              <rect class={kind} x={1} y={1} width={16} height={10} />
            </svg>{" "}
            {meaning}
          </span>
        ))}
      </p>
      <Section title="Events">
        <div class="events">
          <div>
            <Rows class="tree" items={window.entries}>
              {(entry) => <Branch entry={entry} window={window} chosen={event} />}
            </Rows>
          </div>
          {event && <Chosen id={event} edits={edits} />}
        </div>
      </Section>
    </>
  );
}
