import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { ChangeView, ChangesView } from "./Changes";
import { CorrectionsView } from "./Corrections";
import { CauseView } from "./Failure";
import { Overview } from "./Overview";
import { SearchView } from "./Search";
import { TestView } from "./Test";
import { WindowView } from "./Window";
import { UnexploredView, WindowsView } from "./Windows";
import { useEdits, type Edits } from "./edits";
import { currentRoute, href, useRoute, type Route } from "./route";
import { useRun } from "./run";

/** The entry of the navigation to which a view belongs. */
const SECTIONS: Record<string, string> = {
  cause: "",
  test: "tests",
  change: "changes",
  window: "windows",
};

function View({ route, edits }: { route: Route; edits: Edits }): JSX.Element {
  const value = (key: string): string => route.query.get(key) ?? "";
  switch (route.view) {
    case "cause":
      return <CauseView cause={value("is")} />;
    case "tests":
    case "search":
      return <SearchView view={route.view} query={value("for")} outcome={value("outcome")} />;
    case "test":
      return <TestView name={value("name")} step={route.query.get("step")} />;
    case "changes":
      return <ChangesView />;
    case "change":
      return <ChangeView text={value("is")} />;
    case "windows":
      return <WindowsView />;
    case "window":
      return <WindowView name={value("name")} event={value("event")} edits={edits} />;
    case "unexplored":
      return <UnexploredView />;
    case "corrections":
      return <CorrectionsView edits={edits} />;
    default:
      return <Overview />;
  }
}

function SearchField({ route }: { route: Route }): JSX.Element {
  const searched = route.view === "search" ? (route.query.get("for") ?? "") : "";

  function search(words: string): void {
    const { view, query } = currentRoute();
    const target = href("search", { for: words, outcome: query.get("outcome") ?? "" });
    // Back leaves the search, and does not take back one letter.
    if (view === "search") location.replace(target);
    else location.assign(target);
  }
  const label = "Search tests, events and windows";
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={searched}
      onInput={(event) => search(event.currentTarget.value)}
    />
  );
}

export function App(): JSX.Element {
  const { report, changes, unexplored } = useRun();
  const route = useRoute();
  const edits = useEdits();
  const main = useRef<HTMLElement>(null);
  const item = [route.view, route.query.get("name"), route.query.get("is")].join("\n");
  const lastItem = useRef(item);
  useLayoutEffect(() => {
    document.title = `${main.current?.querySelector("h1")?.textContent ?? ""} – ${report.title}`;
    const isNew = lastItem.current !== item;
    lastItem.current = item;
    if (!isNew || document.activeElement instanceof HTMLInputElement) return;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [item]);

  const sections: [view: string, title: string, applies: boolean][] = [
    ["", "Verdict", true],
    ["tests", "Tests", report.tests.length > 0],
    ["changes", "Changes", changes.length > 0],
    ["windows", "Windows", report.model !== null],
    ["unexplored", "Not explored", unexplored.size > 0],
    ["corrections", edits.canUndo ? "Corrections •" : "Corrections", report.corrections !== null],
  ];
  const current = SECTIONS[route.view] ?? route.view;
  return (
    <>
      <header class="bar">
        <strong>Luthier</strong>
        <nav aria-label="Sections">
          {sections
            .filter(([, , applies]) => applies)
            .map(([view, title]) => (
              <a href={href(view)} aria-current={view === current ? "page" : undefined}>
                {title}
              </a>
            ))}
        </nav>
        <SearchField route={route} />
      </header>
      <main ref={main} tabIndex={-1}>
        <View key={item} route={route} edits={edits} />
      </main>
    </>
  );
}
