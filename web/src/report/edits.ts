// The user's changes to the corrections file, and the text that comes of them.

import { useState } from "preact/hooks";

import type { List, Piece } from "./data";

/** A correction that the file does not have yet. */
export interface Addition {
  list: List;
  /** A text for `remove_events`, a name and the new one for `windows`, and else those of `KEYS`. */
  values: string[];
}

export interface State {
  added: Addition[];
  /** The positions of the file's pieces that are to go. */
  dropped: number[];
}

export interface Edits extends State {
  canUndo: boolean;
  has(addition: Addition): boolean;
  toggle(addition: Addition): void;
  drop(piece: number): void;
  undo(): void;
}

const KEYS: Partial<Record<List, string[]>> = {
  add_events: ["id", "like"],
  add_edges: ["from", "to"],
  remove_edges: ["from", "to"],
};

export function removal(id: string): Addition {
  return { list: "remove_events", values: [id] };
}

/** JSON's strings are TOML's too, but for one control character. */
function quoted(text = ""): string {
  return JSON.stringify(text).replaceAll("\x7f", "\\u007f");
}

function pairs({ list, values }: Addition): string[] {
  const keys = KEYS[list] ?? [];
  return keys.flatMap((key, position) =>
    values[position] ? [`${key} = ${quoted(values[position])}`] : [],
  );
}

function inItsSlot(addition: Addition): string {
  const [first, second] = addition.values;
  if (addition.list === "windows") return `${quoted(first)} = ${quoted(second)}\n`;
  return `\n  ${addition.list === "remove_events" ? quoted(first) : `{ ${pairs(addition).join(", ")} }`},`;
}

/** The whole file as it would be saved. */
export function fileText(pieces: Piece[], { added, dropped }: State): string {
  const of = (list: List): Addition[] => added.filter((addition) => addition.list === list);
  const filled = (list: List): string => of(list).map(inItsSlot).join("");
  const needs = (list: List): boolean =>
    of(list).length > 0 && !pieces.some((piece) => piece.is === "slot" && piece.list === list);
  // TOML allows a window only one name.
  const isReplaced = (piece: Piece): boolean =>
    piece.is === "entry" &&
    piece.list === "windows" &&
    of("windows").some((it) => it.values[0] === piece.values[0]);
  const kept = pieces.filter(
    (piece, position) => !dropped.includes(position) && !isReplaced(piece),
  );
  const tables = added.filter(({ list }) => KEYS[list] && needs(list));
  const parts = [
    // A key that is in no table must come before all tables.
    needs("remove_events") ? `remove_events = [${filled("remove_events")}\n]\n` : "",
    kept.map((piece) => (piece.is === "slot" ? filled(piece.list) : piece.text)).join(""),
    needs("windows") ? `[windows]\n${filled("windows")}` : "",
    ...tables.map((addition) => `[[${addition.list}]]\n${pairs(addition).join("\n")}\n`),
  ];
  return parts.filter(Boolean).join("\n");
}

export function useEdits(): Edits {
  const [history, setHistory] = useState<State[]>([]);
  const state = history.at(-1) ?? { added: [], dropped: [] };
  const change = (part: Partial<State>): void => setHistory([...history, { ...state, ...part }]);
  const same = (a: Addition, b: Addition): boolean => JSON.stringify(a) === JSON.stringify(b);
  const rivals = (a: Addition, b: Addition): boolean =>
    same(a, b) || (a.list === "windows" && b.list === "windows" && a.values[0] === b.values[0]);
  const has = (addition: Addition): boolean => state.added.some((other) => same(other, addition));
  return {
    ...state,
    canUndo: history.length > 0,
    has,
    toggle(addition) {
      const others = state.added.filter((other) => !rivals(other, addition));
      change({ added: has(addition) ? others : [...others, addition] });
    },
    drop: (piece) => change({ dropped: [...state.dropped, piece] }),
    undo: () => setHistory(history.slice(0, -1)),
  };
}
