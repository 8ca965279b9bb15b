import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { Rows } from "../components/Rows";
import { Section, Tag } from "../components/Text";
import { matcher } from "../components/words";
import type { List } from "./data";
import { fileText, type Edits } from "./edits";
import { NotFound } from "./route";
import { useRun } from "./run";

const MOST_SUGGESTIONS = 50;

interface Field {
  label: string;
  /** What it must name. Without it, it takes any text. */
  names?: "event" | "window";
  isOptional?: boolean;
}

const EDGE: Field[] = [
  { label: "From (empty for the start)", names: "event", isOptional: true },
  { label: "To", names: "event" },
];

const KINDS: Record<List, { title: string; fields: Field[] }> = {
  remove_events: { title: "Take out an event", fields: [{ label: "Event", names: "event" }] },
  windows: {
    title: "Rename a window",
    fields: [{ label: "Window", names: "window" }, { label: "New name" }],
  },
  add_events: {
    title: "Add an event",
    fields: [
      { label: "Its address" },
      { label: "An event that it is like", names: "event", isOptional: true },
    ],
  },
  add_edges: { title: "Add an edge", fields: EDGE },
  remove_edges: { title: "Take out an edge", fields: EDGE },
};

function Form({ edits }: { edits: Edits }): JSX.Element {
  const { events, report } = useRun();
  const [list, setList] = useState<List>("remove_events");
  const [typed, setTyped] = useState<string[]>([]);
  const [trouble, setTrouble] = useState("");
  const { fields } = KINDS[list];
  const added = edits.added.flatMap((it) =>
    it.list === "add_events" ? it.values.slice(0, 1) : [],
  );
  const known = {
    event: [...events.keys(), ...added],
    window: report.model?.windows.map((it) => it.name) ?? [],
  };

  function add(): void {
    const values = fields.map((_, position) => typed[position]?.trim() ?? "");
    const wrong = fields.findIndex(
      ({ names }, at) => names && values[at] && !known[names].includes(values[at]),
    );
    if (wrong >= 0)
      return setTrouble(`The model has no ${fields[wrong]?.names} "${values[wrong]}".`);
    if (list === "add_events" && !values[0]?.includes(" > "))
      return setTrouble('An address reads like "main > File".');
    if (!edits.has({ list, values })) edits.toggle({ list, values });
    setTyped([]);
    setTrouble("");
  }

  return (
    <form
      class="fields"
      onSubmit={(event) => {
        event.preventDefault();
        add();
      }}
    >
      <label>
        Kind
        <select value={list} onChange={(event) => setList(event.currentTarget.value as List)}>
          {Object.entries(KINDS).map(([key, { title }]) => (
            <option value={key}>{title}</option>
          ))}
        </select>
      </label>
      {fields.map(({ label, names, isOptional }, position) => {
        const value = typed[position] ?? "";
        const fitting = names ? known[names].filter(matcher(value)).slice(0, MOST_SUGGESTIONS) : [];
        return (
          <label class="wide">
            {label}
            <input
              value={value}
              required={!isOptional}
              list={`known-${position}`}
              onInput={(event) =>
                setTyped(Object.assign([...typed], { [position]: event.currentTarget.value }))
              }
            />
            <datalist id={`known-${position}`}>
              {fitting.map((name) => (
                <option value={name} />
              ))}
            </datalist>
          </label>
        );
      })}
      <button>Add</button>
      {trouble && (
        <p class="bad" role="alert">
          {trouble}
        </p>
      )}
    </form>
  );
}

export function CorrectionsView({ edits }: { edits: Edits }): JSX.Element {
  const file = useRun().report.corrections;
  if (!file) return <NotFound what="model" />;
  const text = fileText(file.pieces, edits);
  const existing = file.pieces.flatMap((piece, position) =>
    piece.is === "entry" && !edits.dropped.includes(position)
      ? [{ ...piece, isNew: false, remove: () => edits.drop(position) }]
      : [],
  );
  const added = edits.added.map((addition) => ({
    ...addition,
    isNew: true,
    remove: () => edits.toggle(addition),
  }));
  return (
    <>
      <h1>Corrections</h1>
      <p>
        Each rip applies these to its model. They start from <code>{file.name}</code> as it was for
        this run. Put the saved file in its place, and rip again.
      </p>
      <Form edits={edits} />
      <Rows items={[...existing, ...added]}>
        {({ list, values, isNew, remove }) => {
          const words = `${KINDS[list].title}: ${values.filter(Boolean).join(", ")}`;
          return (
            <>
              <span>
                {words} {isNew && <Tag word="added" />}
              </span>
              <button class="small" aria-label={`Remove: ${words}`} onClick={remove}>
                Remove
              </button>
            </>
          );
        }}
      </Rows>
      <Section title="What will be saved">
        <pre tabIndex={0}>{text || "# No corrections yet."}</pre>
        <p class="buttons">
          <a
            class="button primary"
            download={file.name}
            href={`data:application/toml;charset=utf-8,${encodeURIComponent(text)}`}
          >
            Save {file.name}
          </a>
          <button aria-disabled={!edits.canUndo} onClick={edits.undo}>
            Undo
          </button>
        </p>
      </Section>
    </>
  );
}
