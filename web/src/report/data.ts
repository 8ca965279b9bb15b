// What `luthier-report` writes into the page.

import type { Change } from "../components/Change";
import type { Difference } from "../components/Text";
import type { Point, Shot } from "../components/shot";

export interface Report {
  title: string;
  has_findings: boolean;
  verdict: { sentence: string; next: { text: string; command: string | null }[] };
  summary: string[];
  /** Each after a word for its kind. */
  remarks: [string, string][];
  audit: Audit | null;
  tests: Test[];
  changes: Change[] | null;
  missing_pictures: string[];
  model: Model | null;
  corrections: CorrectionsFile | null;
  shots: Shot[];
}

export interface Audit {
  usable_and_ran: number;
  missed: number;
  false_alarms: number;
  unusable_and_blocked: number;
}

export interface Test {
  name: string;
  outcome: string;
  place?: string;
  reason?: string | null;
  /** Counted from 1. */
  step?: number;
  seconds?: number;
  /** Only a test that makes the run red has one. The `cause` is alike for all that one thing ends. */
  failure?: { cause: string; text: string };
  difference?: Difference;
  /** A stack trace or a thread dump. */
  trace?: string;
  log?: string;
  note?: string;
  mismatches?: string[];
  ran_because?: string;
  steps?: StepTrace;
  repair?: { heading: string; why: string | null; lines: [string, string][] };
}

export interface StepTrace {
  /** The start, and then each step. */
  moments: Moment[];
  failed?: string;
  place?: string;
  subject?: string;
  nearest: string[];
  tree: string;
  wrong_pictures: WrongPicture[];
  replay?: string;
  open?: string;
}

export interface Moment {
  what: string;
  expectations: string[];
  /** There are none if the test did not get so far. */
  seconds?: number;
  widget?: string;
  output: string;
  /** The screen afterwards. */
  shot: number | null;
}

export interface WrongPicture {
  file: string;
  expected: string | null;
  actual: string | null;
  difference: string | null;
}

export interface Model {
  windows: Window[];
  unexplored: { reason: string; events: string[] }[];
  map: { boxes: Point[]; links: [number, number][]; size: Point };
  compares: boolean;
  has_coverage: boolean;
}

export interface Counts {
  events: number;
  changed: number;
  uncovered: number;
}

export interface Window {
  name: string;
  change: string;
  entries: Entry[];
  counts: Counts;
  /** Old and new. */
  shots: [number | null, number | null];
}

/** An event, with those of its menu or tab. */
export interface Entry {
  id: string;
  widget: string;
  name: string;
  kind: string;
  does: string;
  change: string;
  was: string | null;
  uncovered: boolean;
  inside: Entry[];
  counts: Counts;
}

export type List = "remove_events" | "windows" | "add_events" | "add_edges" | "remove_edges";

export type Piece =
  | { is: "text"; text: string }
  | { is: "entry"; text: string; list: List; values: string[] }
  | { is: "slot"; list: List; is_inline: boolean };

export interface CorrectionsFile {
  name: string;
  pieces: Piece[];
}
