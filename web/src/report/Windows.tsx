// The model as a whole: which window opens which, and what the rip did not explore.

import type { JSX } from "preact";

import { Rows } from "../components/Rows";
import { Prose, Section, Tag } from "../components/Text";
import { count } from "../components/words";
import type { Counts, Model, Window } from "./data";
import { NotFound, href } from "./route";
import { useRun } from "./run";

/** The size of a window's box, which the layout in `window_map.rs` leaves room for. */
const [WIDTH, HEIGHT] = [250, 26];
const LONGEST_NAME = 26;

export function Tally({ counts }: { counts: Counts }): JSX.Element {
  return (
    <>
      {counts.events > 0 && <span class="hint">{count(counts.events, "event")}</span>}{" "}
      {counts.changed > 0 && <Tag word="changed" number={counts.changed} />}{" "}
      {counts.uncovered > 0 && <Tag word="uncovered" number={counts.uncovered} />}
    </>
  );
}

export function WindowLink({ window }: { window: Window }): JSX.Element {
  return (
    <span>
      <a href={href("window", { name: window.name })}>{window.name}</a>{" "}
      {window.change && <Tag word={window.change} />} <Tally counts={window.counts} />
    </span>
  );
}

/** A widget that has no event leads to its window. */
export function EventLink({ id }: { id: string }): JSX.Element {
  const event = useRun().events.get(id);
  const name = event?.window.name ?? id.split(" > ")[0];
  return (
    <span>
      <a href={href("window", { name, event: id })}>{id}</a>{" "}
      {event?.entry.change && <Tag word={event.entry.change} />}{" "}
      <span class="hint">{event?.entry.does}</span>
    </span>
  );
}

function WindowMap({ model: { map, windows, has_coverage } }: { model: Model }): JSX.Element {
  const corner = (position: number): [number, number] => map.boxes[position] ?? [0, 0];
  return (
    <div class="map">
      <svg
        viewBox={`-2 -2 ${map.size.join(" ")}`}
        width={map.size[0]}
        role="group"
        aria-label="Which window opens which"
      >
        {map.links.map(([from, to]) => {
          const [[x, y], [endX, endY]] = [corner(from), corner(to)];
          return <path d={`M${x + WIDTH},${y + HEIGHT / 2} h20 V${endY + HEIGHT / 2} H${endX}`} />;
        })}
        {windows.map(({ name, change, counts }, position) => (
          <a href={href("window", { name })} aria-label={name}>
            <g transform={`translate(${corner(position).join()})`}>
              <rect
                class={`box ${change || (counts.changed ? "changed" : "")}`}
                width={WIDTH}
                height={HEIGHT}
                rx={4}
              />
              {has_coverage && counts.events > 0 && (
                <rect
                  class="covered"
                  y={HEIGHT - 3}
                  width={WIDTH * (1 - counts.uncovered / counts.events)}
                  height={3}
                />
              )}
              <text x={8} y={17}>
                {name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name}
              </text>
              <text x={WIDTH - 8} y={17} text-anchor="end">
                {counts.events || ""}
              </text>
            </g>
          </a>
        ))}
      </svg>
    </div>
  );
}

export function WindowsView(): JSX.Element {
  const { model } = useRun().report;
  if (!model) return <NotFound what="model" />;
  return (
    <>
      <h1>{count(model.windows.length, "window")}</h1>
      {model.map.boxes.length > 0 && (
        <>
          <p class="hint">
            Each stands to the right of one that opens it, with the number of its events.
            {model.compares && " Those with changes are coloured."}
            {model.has_coverage && " The green line is the share that the tests perform."}
          </p>
          <WindowMap model={model} />
        </>
      )}
      <Rows items={model.windows}>{(window) => <WindowLink window={window} />}</Rows>
    </>
  );
}

export function UnexploredView(): JSX.Element {
  const gaps = useRun().report.model?.unexplored ?? [];
  return (
    <>
      <h1>What the rip did not explore</h1>
      <p class="hint">
        What lies behind these is unknown. Each is marked in the picture of its window.
      </p>
      {gaps.map(({ reason, events }) => (
        <Section
          title={
            <>
              <Prose text={reason} /> ({events.length})
            </>
          }
        >
          <Rows items={events} first={20}>
            {(id) => <EventLink id={id} />}
          </Rows>
        </Section>
      ))}
    </>
  );
}
