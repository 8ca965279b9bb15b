import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

const MORE = 200;

interface Props<T> {
  items: T[];
  /** How many show at first. */
  first?: number;
  class?: string;
  children: (item: T) => ComponentChildren;
}

/** A list of any length, of which only so much is laid out as was asked for. */
export function Rows<T>({ items, first = 100, children, ...props }: Props<T>): JSX.Element {
  const [shown, setShown] = useState(first);
  const left = items.length - shown;
  return (
    <>
      <ul class={props.class ?? "rows"}>
        {items.slice(0, shown).map((item) => (
          <li>{children(item)}</li>
        ))}
      </ul>
      {left > 0 && (
        <button class="more" onClick={() => setShown(shown + MORE)}>
          Show more ({left.toLocaleString("en")} left)
        </button>
      )}
    </>
  );
}
