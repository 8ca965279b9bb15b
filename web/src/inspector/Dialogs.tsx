// What opens beside a widget when a click alone does not say enough.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { Copyable } from "../components/Copy";
import type { Pick } from "../components/Picture";
import { Rows } from "../components/Rows";
import { isAWindow } from "../components/shot";
import { lineToMend, type Ask, type Errand, type Work } from "./host";

export type Purpose = "act" | "expect" | "mend";

/** A test may do these on any widget. */
const GESTURES = [
  "click",
  "double-click",
  "right-click",
  "hover",
  "wheel",
  "drag",
  "drop",
  "focus",
  "key",
];
const OF_A_WINDOW = ["key", "close", "maximize", "minimize", "restore", "move", "resize"];
const WHOSE_VALUE_IS_THE_CONTENT = ["type", "set", "choose"];

/** Few tests are about these, so they are offered last. */
const LOOKS =
  /(^|, )(foreground|background|font|icon|(not )?focused|(not )?editable|its picture)\b/;

const EXAMPLES: Record<string, string> = {
  key: "such as ctrl+S or ESCAPE",
  wheel: "notches, such as -2",
  drag: "such as 10%,10% to 60%,40%",
  drop: "the address to drop on",
  edit: "row | column | text",
  move: "such as 100,50",
  resize: "such as 800x600",
  select: "a row",
  choose: "such as ~/notes.txt",
  type: "the text",
};

interface Props {
  purpose: Purpose;
  pick: Pick;
  work: Work;
  ask: Ask;
  onClose: () => void;
  /** Use the widget, as if no line had failed. */
  onUse: () => void;
  onExpect: () => void;
  onExpected: () => void;
}

/** The answer to an errand, once it has come. The dialog closes if there is none. */
function useAnswer<T>({ ask, onClose }: Props, errand: Errand): T | undefined {
  const [answer, setAnswer] = useState<T>();
  useLayoutEffect(() => {
    void ask<T>({ do: "app", errand }).then((reply) =>
      reply ? setAnswer(reply.answer) : onClose(),
    );
  }, []);
  return answer;
}

/** The click then has its usual effect too. */
function useClickElsewhere(leave: () => void): void {
  useLayoutEffect(() => {
    const see = ({ target }: PointerEvent): void => {
      if (target instanceof Element && !target.closest("dialog")) leave();
    };
    addEventListener("pointerdown", see);
    return () => removeEventListener("pointerdown", see);
  });
}

function focus(element: HTMLElement | null): void {
  const first = element?.querySelector<HTMLElement>(
    ".choices button, input:not([type=checkbox]), .primary",
  );
  first?.focus();
  if (first instanceof HTMLInputElement) first.select();
}

function Act(props: Props): JSX.Element {
  const { address, role, secret, actions: own = [] } = props.pick.widget;
  const actions = [
    ...new Set(
      isAWindow(props.pick.widget)
        ? OF_A_WINDOW
        : [...own, ...(role === "text" ? ["enter"] : []), ...GESTURES],
    ),
  ];
  const contents = useAnswer<{ held: string; rows: string[] }>(props, { is: "contents", address });
  const [action, setAction] = useState(actions[0] ?? "");
  const [typed, setTyped] = useState<string>();
  const { held = "", rows = [] } = contents ?? {};
  const value = typed ?? (WHOSE_VALUE_IS_THE_CONTENT.includes(action) ? held : "");
  const whole = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (typed === undefined) focus(whole.current);
  }, [contents]);
  // Leaving a field keeps what was typed there.
  useClickElsewhere(() => (typed === undefined ? props.onClose() : perform(typed)));

  function perform(given: string): void {
    props.onClose();
    // An empty text clears a field, and any other action has a default.
    const value = given || (action === "type" ? "" : undefined);
    void props.ask({ do: "app", errand: { is: "perform", address, action, value } });
  }
  const field = {
    value,
    placeholder: EXAMPLES[action] ?? "none",
    onInput: (event: { currentTarget: { value: string } }) => setTyped(event.currentTarget.value),
  };
  return (
    <div ref={whole}>
      {action === "select" && (
        <Rows class="choices" items={rows} first={30}>
          {(row) => <button onClick={() => perform(row)}>{row || "(empty)"}</button>}
        </Rows>
      )}
      <form
        class="fields"
        onSubmit={(event) => {
          event.preventDefault();
          perform(value);
        }}
      >
        <label>
          Action
          <select value={action} onChange={(event) => setAction(event.currentTarget.value)}>
            {actions.map((name) => (
              <option>{name}</option>
            ))}
          </select>
        </label>
        <label class="wide">
          Value
          {held.includes("\n") ? (
            <textarea rows={4} {...field} />
          ) : secret ? (
            <input type="password" autocomplete="off" {...field} />
          ) : (
            <input {...field} />
          )}
        </label>
        <button class="primary">Do it</button>
      </form>
      {secret && (
        <p class="hint">
          The test gets <code>{"${env:PASSWORD}"}</code> in place of what you type.
        </p>
      )}
      <p>
        <button class="small" onClick={props.onExpect}>
          Expect something of it instead
        </button>
      </p>
    </div>
  );
}

/** The dialog has the address already, and a picture gets its name only when it is chosen. */
function inShort(offer: string, address: string): string {
  const rest = offer.replace(`expect ${address}`, "").replace(/^, /, "");
  if (rest.startsWith("picture ")) return "its picture";
  if (/(^|, )font \{/.test(rest)) return rest.replace(/[{}"]/g, "").replace(/[:,]/g, "$& ");
  return rest || "that it shows";
}

function Expect(props: Props): JSX.Element {
  const { widget, point } = props.pick;
  const offers = useAnswer<string[]>(props, { is: "offers", address: widget.address, point });
  const canReplace = lineToMend(props.work)?.is_a_step === false;
  const [replaces, setReplaces] = useState(canReplace);
  useClickElsewhere(props.onClose);
  if (!offers) return <p class="hint">Reading it…</p>;
  const isOfItsLooks = (offer: string): number =>
    Number(LOOKS.test(inShort(offer, widget.address)));

  function choose(offer: string): void {
    props.onClose();
    props.onExpected();
    void props.ask({ do: "app", errand: { is: "expect", offer, replaces } });
  }
  return (
    <div ref={focus}>
      <p class="hint">All of these hold now. Which is the test to check?</p>
      {canReplace && (
        <label>
          <input type="checkbox" checked={replaces} onChange={() => setReplaces(!replaces)} /> in
          place of the expectation that failed
        </label>
      )}
      <Rows class="choices" items={offers.toSorted((a, b) => isOfItsLooks(a) - isOfItsLooks(b))}>
        {(offer) => <button onClick={() => choose(offer)}>{inShort(offer, widget.address)}</button>}
      </Rows>
    </div>
  );
}

function Mend({ pick, work, ask, onClose, onUse, onExpect }: Props): JSX.Element {
  const line = lineToMend(work);
  useClickElsewhere(onClose);
  function mend(): void {
    onClose();
    void ask({ do: "app", errand: { is: "mend", address: pick.widget.address } });
  }
  return (
    <div ref={focus} class="stacked">
      {line?.address !== pick.widget.address && (
        <button class="primary" onClick={mend}>
          Mend the test with this widget
        </button>
      )}
      {line?.is_a_step === false && <button onClick={onExpect}>Expect what it shows now</button>}
      <button onClick={onUse}>Use it first, as a new step</button>
    </div>
  );
}

export function Dialog(props: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.show();
    focus(element);
    return () => {
      const hasTheFocus = element?.contains(document.activeElement);
      if (hasTheFocus && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  const [x, y] = props.pick.near;
  const style = {
    left: `max(.5rem, min(${x}px - 14rem, 100vw - 29rem))`,
    ...(y < innerHeight / 2
      ? { top: `${y + 12}px`, bottom: "auto" }
      : { top: "auto", bottom: `${innerHeight - y + 12}px` }),
  };
  const Body = { act: Act, expect: Expect, mend: Mend }[props.purpose];
  return (
    <dialog
      ref={dialog}
      style={style}
      aria-label={props.pick.widget.address}
      onKeyDown={(event) => event.key === "Escape" && props.onClose()}
    >
      <div>
        <Copyable text={props.pick.widget.address} />
        <Body {...props} />
      </div>
    </dialog>
  );
}
