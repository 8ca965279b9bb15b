// A test's steps, and for the one that is chosen its pictures, its time and the app's output.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { Picture } from "../components/Picture";
import { Folded } from "../components/Text";
import { marksOfAFailure } from "./Failure";
import type { Moment, Test } from "./data";
import { href } from "./route";
import { useRun } from "./run";

const MOVES: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

interface Props {
  test: Test;
  moments: Moment[];
  /** As the URL has it. */
  step: string | null;
}

function Pictures({
  test,
  moments,
  chosen,
}: Omit<Props, "step"> & { chosen: number }): JSX.Element | null {
  const { report, describe } = useRun();
  const moment = moments[chosen];
  const hasFailedHere = !!test.reason && chosen === (test.step ?? 0);
  const [used, failed] = useMemo(() => {
    const address = moment?.widget ?? (hasFailedHere ? test.steps?.subject : undefined);
    return [
      address ? [{ address, kind: "target" }] : [],
      hasFailedHere ? marksOfAFailure(test.steps) : [],
    ];
  }, [moment]);
  if (moment?.seconds === undefined) return null;
  const before = report.shots[moments[chosen - 1]?.shot ?? -1];
  const after = report.shots[moment.shot ?? -1];
  const words = chosen === 0 ? "At the start" : `After step ${chosen}`;
  return (
    <div>
      <div class="beside">
        {before && (
          <Picture shot={before} label={`Before step ${chosen}`} marks={used} describe={describe} />
        )}
        {after && (
          <Picture
            shot={after}
            label={hasFailedHere ? "When it failed" : words}
            marks={failed}
            describe={describe}
          />
        )}
      </div>
      {!before && !after && (
        <p class="absent">
          No picture was kept of this step. To get all, run this test alone with{" "}
          <code>--trace</code>.
        </p>
      )}
      <Folded title="The app's output in this step" text={moment.output} open />
      {!moment.output && <p class="hint">The app printed nothing in this step.</p>}
    </div>
  );
}

export function Trace({ test, moments, step }: Props): JSX.Element {
  const wanted = step === null ? (test.step ?? 0) : Math.trunc(Number(step)) || 0;
  const chosen = Math.min(Math.max(wanted, 0), moments.length - 1);
  const link = (position: number): string => href("test", { name: test.name, step: position });
  return (
    <div class="trace">
      <ol
        class="steps"
        onKeyDown={(event) => {
          const position = chosen + (MOVES[event.key] ?? NaN);
          const target = event.currentTarget.querySelectorAll("a")[position];
          if (!target || event.altKey) return;
          event.preventDefault();
          target.focus();
          location.replace(link(position));
        }}
      >
        {moments.map((moment, position) => (
          <li class={test.reason && position === test.step ? "failed" : ""}>
            <a href={link(position)} aria-current={position === chosen ? "step" : undefined}>
              <span class="number">{position || ""}</span>
              <span class="what">
                {moment.what}
                {moment.expectations.map((expectation) => (
                  <span class="hint">{expectation}</span>
                ))}
              </span>
              <span class="hint time">
                {moment.seconds === undefined ? "not run" : `${moment.seconds.toFixed(2)} s`}
              </span>
            </a>
          </li>
        ))}
      </ol>
      <Pictures test={test} moments={moments} chosen={chosen} />
    </div>
  );
}
