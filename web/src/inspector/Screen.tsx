// The running app. What a click on it does depends on the mode.

import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";

import { Picture, type Mark, type Pick } from "../components/Picture";
import { Rows } from "../components/Rows";
import { frontWindow, isAWindow, whatItTakes, type Shot } from "../components/shot";
import { matcher } from "../components/words";
import { Dialog, type Purpose } from "./Dialogs";
import { lineToMend, type Ask, type Work } from "./host";

type Mode = "use" | "expect" | "inspect";

const MODES: Record<Mode, { title: string; hint: string }> = {
  use: {
    title: "Use the app",
    hint: "Click in the app as you would. Each thing that you do becomes a step.",
  },
  expect: {
    title: "Add an expectation",
    hint: "Click a widget, and choose what the test is to check.",
  },
  inspect: {
    title: "Inspect",
    hint: "Click a widget to copy its address, or to do any other action on it.",
  },
};

/** A click alone does not say what to do with these. */
const NEEDS_A_VALUE = [
  "text",
  "combo box",
  "slider",
  "spinner",
  "file",
  "color",
  "scroll bar",
  "divider",
];
/** With these, the point says which row or place is meant. */
const HAS_PLACES = ["list", "table", "tree", "header", "row control"];

function WidgetFinder({
  shot,
  onPick,
}: {
  shot: Shot | null;
  onPick: (pick: Pick) => void;
}): JSX.Element {
  const [query, setQuery] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const fits = matcher(query);
  const all = query.trim() ? (shot?.widgets ?? []).filter((widget) => fits(widget.address)) : [];
  const found = all.filter((widget) => widget.role !== "popup" && widget.role !== "internal frame");
  found.sort((a, b) => a.address.length - b.address.length);

  function pick(widget: Pick["widget"] | undefined): void {
    const box = field.current?.getBoundingClientRect();
    if (!widget || !box) return;
    setQuery("");
    field.current?.focus();
    onPick({ widget, near: [box.left, box.bottom] });
  }
  return (
    <form
      class="finder"
      onSubmit={(event) => {
        event.preventDefault();
        pick(found[0]);
      }}
    >
      <input
        ref={field}
        type="search"
        aria-label="Find a widget"
        placeholder="Find a widget, also in menus"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      {query.trim() && (
        <div class="found">
          {found.length === 0 && (
            <p class="hint" role="status">
              No widget has that in its address.
            </p>
          )}
          <Rows class="choices" items={found} first={12}>
            {(widget) => (
              <button type="button" onClick={() => pick(widget)}>
                {widget.address} <span class="hint">{whatItTakes(widget)}</span>
              </button>
            )}
          </Rows>
        </div>
      )}
    </form>
  );
}

function NoScreen({ work, ask }: { work: Work; ask: Ask }): JSX.Element | null {
  const { phase } = work;
  if (phase.is === "starting") return <p class="absent">Starting the app…</p>;
  if (phase.is !== "closed" && phase.is !== "exited") return null;
  return (
    <div class="note">
      <pre class="message">{phase.is === "closed" ? phase.why : "The app has exited."}</pre>
      <button onClick={() => ask({ do: "restart", lines: 0 })}>Start the app again</button>
    </div>
  );
}

export function Screen({
  shot,
  work,
  ask,
}: {
  shot: Shot | null;
  work: Work;
  ask: Ask;
}): JSX.Element {
  const [mode, setMode] = useState<Mode>("use");
  const [dialog, setDialog] = useState<{ purpose: Purpose; pick: Pick }>();
  const toMend = lineToMend(work);
  const next = work.lines[work.done]?.address;
  const nearest = work.failure?.nearest ?? [];
  const marks = useMemo<Mark[]>(
    () => [
      ...nearest.map((address) => ({ address, kind: "near" })),
      { address: next ?? "", kind: "target" },
    ],
    [next, nearest.join("\n")],
  );

  function use(pick: Pick): void {
    const { widget, point, action } = pick;
    const { address, role, actions = [] } = widget;
    if (action === "double-click" && !actions.includes(action)) return;
    const isPlain = actions.length > 0 && !NEEDS_A_VALUE.includes(role) && !isAWindow(widget);
    if (point && (isPlain || (action && !isAWindow(widget)))) {
      void ask({ do: "app", errand: { is: "click", address, point, action } });
    } else if (isPlain && !HAS_PLACES.includes(role)) {
      void ask({ do: "app", errand: { is: "perform", address } });
    } else {
      setDialog({ purpose: actions.length > 0 ? "act" : "expect", pick });
    }
  }

  function onPick(pick: Pick): void {
    if (mode === "use" && !toMend) use(pick);
    else
      setDialog({
        purpose: ({ use: "mend", expect: "expect", inspect: "act" } as const)[mode],
        pick,
      });
  }

  // The picture has no title bars.
  const front = shot && frontWindow(shot);
  const hint =
    toMend && mode === "use" ? "Click the widget that the test should use here." : MODES[mode].hint;
  return (
    <section class={`screen ${work.phase.is}`} aria-label="The running app">
      <div class="tools">
        <div class="modes" role="group" aria-label="What a click does">
          {Object.entries(MODES).map(([key, { title }]) => (
            <button aria-pressed={key === mode} onClick={() => setMode(key as Mode)}>
              {title}
            </button>
          ))}
        </div>
        <WidgetFinder shot={shot} onPick={onPick} />
      </div>
      <NoScreen work={work} ask={ask} />
      {shot && <Picture shot={shot} label={hint} marks={marks} onPick={onPick} />}
      {front?.actions?.includes("close") && (
        <button
          onClick={() =>
            ask({ do: "app", errand: { is: "perform", address: front.address, action: "close" } })
          }
        >
          Close the window “{front.address}”
        </button>
      )}
      {dialog && (
        <Dialog
          key={`${dialog.purpose} ${dialog.pick.widget.address}`}
          {...dialog}
          work={work}
          ask={ask}
          onClose={() => setDialog(undefined)}
          onUse={() => {
            setDialog(undefined);
            use(dialog.pick);
          }}
          onExpect={() => setDialog({ ...dialog, purpose: "expect" })}
          onExpected={() => setMode("use")}
        />
      )}
    </section>
  );
}
