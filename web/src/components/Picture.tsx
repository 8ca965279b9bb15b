// A picture of an app, in which pointing at a widget or going there by arrow keys shows its address.

import type { ComponentChildren, JSX, TargetedMouseEvent } from "preact";
import { useMemo, useState } from "preact/hooks";

import { CopyButton, copy } from "./Copy";
import { frontWindow, middle, neighbour, whatItTakes, widgetAt, widgetCalled } from "./shot";
import type { Area, Outline, Point, Shot } from "./shot";

/** An outline that stays. Its `kind` is a class of the style sheet. */
export interface Mark {
  address: string;
  kind: string;
}

export interface Pick {
  widget: Outline;
  /** In the picture. The keyboard gives none. */
  point?: Point;
  /** In the browser's window. */
  near: Point;
  action?: "right-click" | "double-click";
}

interface Props {
  shot: Shot;
  label: string;
  marks?: Mark[];
  /** What a widget does, where more is known than the actions that it takes. */
  describe?: (widget: Outline) => string | undefined;
  /** Without it, a click copies the address. */
  onPick?: (pick: Pick) => void;
  /** What stands between the caption and the picture. */
  children?: ComponentChildren;
}

/** A widget of so many pixels has room for its address inside. */
const TALL = 100;

function Frame({ area, kind }: { area: Area; kind: string }): JSX.Element {
  return <rect class={kind} x={area[0]} y={area[1]} width={area[2]} height={area[3]} />;
}

function pointOf(event: TargetedMouseEvent<HTMLElement>, [width, height]: Point): Point {
  const box = event.currentTarget.getBoundingClientRect();
  const within = (offset: number, scale: number): number => Math.max(0, Math.floor(offset * scale));
  return [
    within(event.clientX - box.left, width / box.width),
    within(event.clientY - box.top, height / box.height),
  ];
}

/** Beside the widget, on the side where the picture has more room. */
function placeOfTheTip([left, top, width, height]: Area, size: Point): Record<string, string> {
  const percent = (part: number, whole: number): string => `${Math.max(0, (100 * part) / whole)}%`;
  const across: Record<string, string> =
    left < size[0] / 2
      ? { left: percent(left, size[0]) }
      : { right: percent(size[0] - left - width, size[0]) };
  if (height > Math.max(size[1] / 3, TALL)) return { ...across, top: percent(top, size[1]) };
  return top < size[1] / 2
    ? { ...across, top: percent(top + height, size[1]) }
    : { ...across, bottom: percent(size[1] - top, size[1]) };
}

export function Picture({ shot, label, marks, describe, onPick, children }: Props): JSX.Element {
  const [pointer, setPointer] = useState<Point>();
  const [chosenAddress, setChosen] = useState<string>();
  const [copied, setCopied] = useState<string>();
  const [width, height] = shot.size;
  const chosen = widgetCalled(shot, chosenAddress);
  const hovered = pointer && widgetAt(shot, pointer);
  const shown = hovered ?? chosen;
  const about = (widget: Outline): string => describe?.(widget) || whatItTakes(widget);

  // A pointer's move must not cost what a large picture and its marks do.
  const backdrop = useMemo(() => {
    const areas = new Map(shot.widgets.toReversed().map((it) => [it.address, it.area]));
    // With no window manager, nothing else tells the front window from what is behind it.
    const front = frontWindow(shot);
    const inFront = front ? [front] : [];
    const framed = shot.png ? inFront : shot.widgets;
    const boxes = framed.map(({ address }) => ({ address, kind: "box" }));
    return (
      <g>
        {shot.png && (
          <image href={`data:image/png;base64,${shot.png}`} width={width} height={height} />
        )}
        {[...boxes, ...(marks ?? [])].map(({ address, kind }) => {
          const area = areas.get(address);
          return area && <Frame area={area} kind={kind} />;
        })}
      </g>
    );
  }, [shot, marks]);

  async function pick(picked: Pick): Promise<void> {
    const { address } = picked.widget;
    setChosen(address);
    if (onPick) onPick(picked);
    else if (await copy(address)) setCopied(address);
  }

  function click(event: TargetedMouseEvent<HTMLElement>, action?: Pick["action"]): void {
    const point = pointOf(event, shot.size);
    const widget = widgetAt(shot, point);
    if (widget) void pick({ widget, point, near: [event.clientX, event.clientY], action });
  }

  return (
    <figure class="picture">
      <figcaption>{shot.png ? label : `${label} (only outlines, as a secret shows)`}</figcaption>
      {children}
      <div
        class="canvas"
        style={{ width: `min(100%, ${width}px)` }}
        role="application"
        tabIndex={0}
        aria-label={`${label}. The arrow keys go from widget to widget, and Enter takes one.`}
        onPointerMove={(event) => setPointer(pointOf(event, shot.size))}
        onPointerLeave={() => setPointer(undefined)}
        onClick={(event) => click(event, event.detail === 2 ? "double-click" : undefined)}
        onContextMenu={(event) => {
          if (!onPick) return;
          event.preventDefault();
          click(event, "right-click");
        }}
        onKeyDown={(event) => {
          if (event.altKey) return;
          if (event.key.startsWith("Arrow")) {
            setPointer(undefined);
            setChosen(neighbour(shot, chosenAddress, event.key)?.address);
          } else if (event.key === "Enter" && chosen?.area) {
            const box = event.currentTarget.getBoundingClientRect();
            const [x, y] = middle(chosen.area).map((it) => (it * box.width) / width) as Point;
            void pick({ widget: chosen, near: [box.left + x, box.top + y] });
          } else return;
          event.preventDefault();
        }}
      >
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          {backdrop}
          {shown?.area && <Frame area={shown.area} kind={hovered ? "pointed" : "chosen"} />}
        </svg>
        {hovered?.area && (
          <span class="tip" style={placeOfTheTip(hovered.area, shot.size)} aria-hidden="true">
            {hovered.address}
          </span>
        )}
      </div>
      <div class="readout" role="status">
        {shown ? (
          <>
            <code>{shown.address}</code> {!hovered && <CopyButton text={shown.address} />}{" "}
            <span class="hint">
              {about(shown)}
              {!onPick && hovered && (copied === shown.address ? " (copied)" : " (click to copy)")}
            </span>
          </>
        ) : (
          <span class="hint">Point at a widget to see its address.</span>
        )}
      </div>
    </figure>
  );
}
