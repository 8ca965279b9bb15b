// Each item has a URL of its own, such as `#test?name=save&step=2`, so that Back works.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import type { Change } from "../components/Change";
import { Tag } from "../components/Text";
import { count } from "../components/words";
import type { Test } from "./data";

export interface Route {
  view: string;
  query: URLSearchParams;
}

export function href(
  view: string,
  values: Record<string, string | number | undefined> = {},
): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== "");
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return query ? `#${view}?${query}` : `#${view}`;
}

/** The browser announces a new URL some time after it has taken it, so a handler asks here. */
export function currentRoute(): Route {
  const [view = "", ...query] = location.hash.slice(1).split("?");
  return { view, query: new URLSearchParams(query.join("?")) };
}

export function useRoute(): Route {
  const [, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return currentRoute();
}

export function TestLink({ test }: { test: Test }): JSX.Element {
  return (
    <>
      <Tag word={test.outcome} />
      <span>
        <a href={href("test", { name: test.name })}>{test.name}</a>{" "}
        {test.repair && test.repair.heading !== "unrepaired" && <Tag word={test.repair.heading} />}{" "}
        <span class="hint">{test.reason}</span>
      </span>
    </>
  );
}

export function ChangeLink({ change }: { change: Change }): JSX.Element {
  return (
    <>
      <Tag word={change.kind} />
      <span>
        <a href={href("change", { is: change.text })}>{change.text}</a>{" "}
        {change.review && <Tag word={change.review === "open" ? "to review" : "rejected"} />}{" "}
        {change.tests.length > 0 && <span class="hint">{count(change.tests.length, "test")}</span>}
      </span>
    </>
  );
}

export function NotFound({ what }: { what: string }): JSX.Element {
  return (
    <>
      <h1>This report has no such {what}</h1>
      <p>
        The link may be from another run. <a href="#">See the verdict of this one.</a>
      </p>
    </>
  );
}
