// What `luthier-inspector` tells the page, and what the page can ask of it.

import { useEffect, useRef, useState } from "preact/hooks";

import type { Change } from "../components/Change";
import type { Difference } from "../components/Text";
import type { Point, Shot } from "../components/shot";

export interface Suite {
  path: string;
  is_a_folder: boolean;
  tests: { name: string; file: string }[];
  /** Why it cannot be read now. */
  trouble: string | null;
  states: string[];
  has_an_app: boolean;
}

export interface Line {
  text: string;
  address: string;
  is_a_step: boolean;
  /** A line that is not saved has none. */
  place: string | null;
  is_mended: boolean;
}

export interface Failure {
  line: number | null;
  result: {
    outcome: string;
    reason: string;
    difference?: Difference;
    trace?: string;
    log?: string;
  };
  nearest: string[];
}

/** The test at hand. */
export interface Work {
  /** A new test has none. */
  name: string | null;
  file: string | null;
  state: string | null;
  skip: string | null;
  expected_failure: string | null;
  lines: Line[];
  is_edited: boolean;
  conflict: string | null;
  phase: { is: "starting" | "ready" | "busy" | "exited" } | { is: "closed"; why: string };
  /** How many lines the running app has behind it. */
  done: number;
  failure: Failure | null;
  has_reached_the_end: boolean;
  outcome: string | null;
  /** Of the stored tests that have run here, by their names. */
  outcomes: Record<string, string>;
}

export interface Review {
  decisions_file: string;
  questions: { question: string; change: Change }[];
  missing_pictures: string[];
  shots: Shot[];
}

export type Errand =
  | { is: "click"; address: string; point: Point; action?: string }
  | { is: "perform"; address: string; action?: string; value?: string }
  | { is: "contents"; address: string }
  | { is: "offers"; address: string; point?: Point }
  | { is: "expect"; offer: string; replaces: boolean }
  | { is: "mend"; address: string };

export type Request =
  | { do: "new"; state: string | null }
  | { do: "open"; name: string }
  | { do: "restart" | "go"; lines?: number }
  | { do: "remove"; line: number }
  | { do: "save" }
  | { do: "save-as"; name: string; file: string }
  | { do: "decide"; question: string; accept: boolean }
  | { do: "app"; errand: Errand };

export interface Notice {
  text: string;
  isAnError: boolean;
}

interface News {
  screen?: Shot | null;
  work?: Work;
  suite?: Suite;
  review?: Review | null;
}

/** Gives nothing if the request has failed. The user is then told why, as of an answer in words. */
export type Ask = <T = unknown>(request: Request) => Promise<{ answer: T } | undefined>;

export interface Host extends News {
  isLost: boolean;
  notice?: Notice;
  ask: Ask;
}

export const LOST =
  "Luthier has ended, or the way to it is cut. All that was saved is in its files.";

/** The line that failed, if another address or expectation can take its place. */
export function lineToMend({ failure, done, lines, phase }: Work): Line | undefined {
  return failure?.line === done && phase.is !== "closed" ? lines[done] : undefined;
}

export function useHost(): Host {
  const [news, setNews] = useState<News>({});
  const [isLost, setLost] = useState(false);
  const [notice, setNotice] = useState<Notice>();
  useEffect(() => {
    const source = new EventSource(`news${location.search}`);
    for (const topic of ["screen", "work", "suite", "review"]) {
      source.addEventListener(topic, ({ data }: MessageEvent<string>) =>
        setNews((earlier) => ({ ...earlier, [topic]: JSON.parse(data) as unknown })),
      );
    }
    // What was wrong with a file may have been mended there.
    source.addEventListener("suite", () =>
      setNotice((last) => (last?.isAnError ? undefined : last)),
    );
    source.onopen = () => setLost(false);
    source.onerror = () => setLost(true);
    return () => source.close();
  }, []);

  const send: Ask = async <T>(request: Request) => {
    const reply = await fetch(`do${location.search}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(request),
    })
      .then((response) => response.json() as Promise<{ answer: T } | { error: string }>)
      .catch(() => ({ error: LOST }));
    if ("error" in reply) return void setNotice({ text: reply.error, isAnError: true });
    if (typeof reply.answer === "string") setNotice({ text: reply.answer, isAnError: false });
    return reply;
  };
  // What is done in the app has to arrive in its order. Nothing else waits for an app that is stuck.
  const lastErrand = useRef<Promise<unknown>>(Promise.resolve());
  const ask: Ask = <T>(request: Request) => {
    setNotice(undefined);
    if (request.do !== "app") return send<T>(request);
    const answered = lastErrand.current.then(() => send<T>(request));
    lastErrand.current = answered;
    return answered;
  };
  return { ...news, isLost, notice, ask };
}
