// A picture of an app, and how to find the widget that a person means in it.

/** Left, top, width and height. */
export type Area = [number, number, number, number];
export type Point = [number, number];

/** A window, a widget or a text. */
export interface Outline {
  address: string;
  role: string;
  area?: Area;
  actions?: string[];
  disabled?: boolean;
  secret?: boolean;
}

export interface Shot {
  /** In Base64. There is none while a secret shows. */
  png: string | null;
  size: Point;
  /** From back to front. */
  widgets: Outline[];
}

export function isAWindow({ role }: Outline): boolean {
  return ["frame", "dialog", "window"].includes(role);
}

/** The foremost window, if it stands in front of another. */
export function frontWindow(shot: Shot): Outline | undefined {
  return shot.widgets.filter(isAWindow).slice(1).at(-1);
}

export function middle([left, top, width, height]: Area): Point {
  return [left + Math.floor(width / 2), top + Math.floor(height / 2)];
}

export function widgetAt(shot: Shot, [x, y]: Point): Outline | undefined {
  return shot.widgets.findLast(({ area }) => {
    if (!area) return false;
    const [left, top, width, height] = area;
    return x >= left && x < left + width && y >= top && y < top + height;
  });
}

/** A menu's frame has the address of its window, which comes first. */
export function widgetCalled(shot: Shot, address: string | undefined): Outline | undefined {
  return shot.widgets.find((widget) => widget.address === address);
}

type Shown = Outline & { area: Area };

/** Each address that shows once, row by row. */
function inReadingOrder(shot: Shot): Shown[] {
  const shown = new Map<string, Shown>();
  for (const { area, ...widget } of shot.widgets) {
    if (area && !shown.has(widget.address)) shown.set(widget.address, { ...widget, area });
  }
  return [...shown.values()].sort((a, b) => a.area[1] - b.area[1] || a.area[0] - b.area[0]);
}

/** The widget to which an arrow key leads. Left and right pass through all of them. */
export function neighbour(shot: Shot, from: string | undefined, key: string): Outline | undefined {
  const all = inReadingOrder(shot);
  const position = all.findIndex((widget) => widget.address === from);
  const here = all[position];
  if (!here) return all[0];
  if (key === "ArrowRight") return all[(position + 1) % all.length];
  if (key === "ArrowLeft") return all.at(position - 1);
  const direction = key === "ArrowDown" ? 1 : -1;
  const distance = ({ area }: Shown): number =>
    Math.abs(area[1] - here.area[1]) + 2 * Math.abs(area[0] - here.area[0]);
  const beyond = all.filter(({ area }) => direction * (area[1] - here.area[1]) > 0);
  return beyond.sort((a, b) => distance(a) - distance(b))[0] ?? here;
}

/** Such as `button, disabled: click, right-click`. */
export function whatItTakes({ role, disabled, actions = [] }: Outline): string {
  const kind = disabled ? `${role}, disabled` : role;
  return actions.length > 0 ? `${kind}: ${actions.join(", ")}` : kind;
}
