// One change of a release, old beside new. The report and the review show it alike.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { Picture } from "./Picture";
import { Prose } from "./Text";
import type { Outline, Shot } from "./shot";

export interface Place {
  window: string;
  shot: number | null;
  widget: string | null;
  /** The widget is only the menu or tab that holds what is meant. */
  is_inside: boolean;
  /** Then what the innermost of those holds, which no picture shows. */
  neighbours: { label: string; is_meant: boolean }[];
}

export interface Change {
  kind: string;
  text: string;
  event: string | null;
  /** In the old and the new version. One that lacks its window has none. */
  places: [Place | null, Place | null];
  tests: string[];
  evidence: string[];
  confidence: number | null;
  review: "open" | "rejected" | null;
}

interface Gallery {
  shots: Shot[];
  describe?: (widget: Outline) => string | undefined;
}

function Side(props: Gallery & { side: string; place: Place | null }): JSX.Element {
  const { side, place, shots, describe } = props;
  const marks = useMemo(
    () =>
      place?.widget ? [{ address: place.widget, kind: place.is_inside ? "holder" : "target" }] : [],
    [place],
  );
  const shot = shots[place?.shot ?? -1];
  if (!place || !shot) {
    const lack = place ? `There is no picture of "${place.window}".` : "It has no such window.";
    return (
      <figure class="picture">
        <figcaption>{side}</figcaption>
        <p class="absent">{lack}</p>
      </figure>
    );
  }
  const where = place.is_inside && place.widget ? `inside ${place.widget}` : place.window;
  return (
    <Picture shot={shot} label={`${side}: ${where}`} marks={marks} describe={describe}>
      {place.neighbours.length > 0 && (
        <ul class="neighbours" aria-label="What it holds">
          {place.neighbours.map(({ label, is_meant }) => (
            <li>{is_meant ? <mark>{label}</mark> : label}</li>
          ))}
        </ul>
      )}
    </Picture>
  );
}

export function OldBesideNew({
  change,
  ...gallery
}: Gallery & { change: Change }): JSX.Element | null {
  const [before, now] = change.places;
  if (!before && !now) return null;
  return (
    <div class="beside">
      <Side side="Old version" place={before} {...gallery} />
      <Side side="New version" place={now} {...gallery} />
    </div>
  );
}

/** What speaks for a match. */
export function Evidence({ change }: { change: Change }): JSX.Element | null {
  if (change.confidence === null) return null;
  return (
    <p>
      <b>Why they are matched</b> ({Math.round(100 * change.confidence)}% confidence):{" "}
      {change.evidence.join(", ")}.
    </p>
  );
}

export function MissingPictures({ notes }: { notes: string[] }): JSX.Element {
  return (
    <>
      {notes.map((note) => (
        <p class="note">
          <Prose text={note} />
        </p>
      ))}
    </>
  );
}
