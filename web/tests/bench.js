// Times the inspector and a large report in the page itself, from the input to the frame that shows
// its result. studies/scripts/bench-web runs it.

import { pathToFileURL } from "node:url";

import { launch, newContext, pointAt } from "./browser.js";
import { withHost } from "./host.js";

const SAMPLES = 30;

/** Returns how many milliseconds after an input of that type the part of the page shows anew. */
async function timed(page, type, selector, act) {
  await page.evaluate(
    ([type, selector]) => {
      const state = () => document.querySelector(selector)?.outerHTML;
      const before = state();
      window.measured = new Promise((done) => {
        const wait = (began) => {
          // A timeout from a frame's callback runs once that frame is painted.
          if (state() !== before) setTimeout(() => done(performance.now() - began));
          else requestAnimationFrame(() => wait(began));
        };
        const begin = ({ timeStamp }) => requestAnimationFrame(() => wait(timeStamp));
        addEventListener(type, begin, { once: true, capture: true });
      });
    },
    [type, selector],
  );
  await act();
  return page.evaluate(() => window.measured);
}

function summary(times) {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  return { median: sorted[sorted.length >> 1], slowest: sorted.at(-1) };
}

async function inspector(page, widgets) {
  const [pointing, stepping] = [[], []];
  await withHost(
    ["--class-path", process.cwd(), "--main", "Widgets", `--jvm-arg=-Dwidgets=${widgets}`],
    {},
    async (host) => {
      await page.goto(host.url);
      const isReady = () => page.locator(".screen.ready figure").waitFor();
      await isReady();
      const points = [];
      for (const name of ["B1", "B2"])
        points.push(await pointAt(page.locator("figure"), `main > ${name}`));
      for (let sample = 0; sample < SAMPLES; sample++) {
        const point = points[sample % 2];
        pointing.push(
          await timed(page, "pointermove", ".readout", () => page.mouse.move(...point)),
        );
        stepping.push(
          await timed(page, "click", ".canvas image", () => page.mouse.click(...point)),
        );
        await page.locator(".status", { hasText: `: ${sample + 1} step` }).waitFor();
      }
    },
  );
  return { pointing: summary(pointing), stepping: summary(stepping) };
}

async function report(page) {
  await page.goto(pathToFileURL("large.html").href);
  await page.locator(".verdict").waitFor();
  const opening = await page.evaluate(() => performance.now());
  await page.getByRole("searchbox").focus();
  const keys = [];
  for (const key of ["2", "4", "9", "9", "Backspace", "Backspace", "Backspace", "Backspace"]) {
    keys.push(await timed(page, "keydown", "main", () => page.keyboard.press(key)));
  }
  return { opening: summary([opening]), "a key in the search": summary(keys) };
}

const browser = await launch();
try {
  const context = await newContext(browser, { width: 1900, height: 1100 });
  const page = await context.newPage();
  const [few, many] = [await inspector(page, 10), await inspector(page, 1000)];
  const rows = {};
  for (const measure of ["pointing", "stepping"]) {
    rows[`${measure}, 10 widgets`] = few[measure];
    const ratio = Number((many[measure].median / few[measure].median).toFixed(1));
    rows[`${measure}, 1,000 widgets`] = { ...many[measure], ratio };
  }
  console.table({ ...rows, ...(await report(page)) });
} finally {
  await browser.close();
}
