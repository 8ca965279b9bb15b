import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { ReviewView } from "./Review";
import { Screen } from "./Screen";
import { TestList } from "./TestList";
import { WorkPanel } from "./Work";
import { LOST, useHost } from "./host";

export function App(): JSX.Element {
  const { screen, work, suite, review, isLost, notice, ask } = useHost();
  const [wantsTheApp, setWantsTheApp] = useState(false);
  const reviews = review && !wantsTheApp;
  const message = isLost ? { text: LOST, isAnError: true } : notice;
  return (
    <>
      <header class="bar">
        <strong>Luthier</strong>
        {review && suite?.has_an_app && (
          <nav aria-label="Sections">
            <button aria-pressed={!wantsTheApp} onClick={() => setWantsTheApp(false)}>
              Review
            </button>
            <button aria-pressed={wantsTheApp} onClick={() => setWantsTheApp(true)}>
              App and tests
            </button>
          </nav>
        )}
        <p role="alert" class={`notice ${message ? (message.isAnError ? "bad" : "good") : ""}`}>
          {message?.text}
        </p>
      </header>
      {reviews && (
        <main>
          <ReviewView review={review} ask={ask} />
        </main>
      )}
      {review !== undefined && !reviews && work && suite && (
        <main class="inspector">
          <TestList suite={suite} work={work} ask={ask} />
          <Screen shot={screen ?? null} work={work} ask={ask} />
          <WorkPanel suite={suite} work={work} ask={ask} />
        </main>
      )}
    </>
  );
}
