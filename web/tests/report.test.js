// The report, opened from disk.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import {
  arrowTo,
  button,
  clipboard,
  expect,
  expectOutline,
  heading,
  launch,
  link,
  looksRight,
  onPage,
  picture,
  pointAt,
  press,
  tabTo,
  type,
  useABrowser,
} from "./browser.js";

useABrowser();

const inReport = (name, file, check) => test(name, () => onPage(pathToFileURL(file).href, check));
const main = (page) => page.getByRole("main");
const fact = (page, name) => page.locator(`dt:text-is("${name}") + dd`);

inReport(
  "the verdict comes first, with the versions, the counts and what to do",
  "terrain/report.html",
  async (page) => {
    await expect(main(page).locator("h1")).toHaveText(
      /^Not safe to release yet: from the version in terrain.json to terraintool-1.19\/run, 1 change awaits review, and 2 of 3 tests did not pass/,
    );
    await expect(page.locator(".next code").last()).toHaveText(
      /^luthier open terrain.toml --review terrain.json terrain\/model.json -- /,
    );
    await looksRight(page, "verdict");
  },
);

inReport(
  "a removed feature leads to its tests and its pictures, a test back to it, and Back works",
  "terrain/report.html",
  async (page) => {
    await press(link(main(page), '"main > Options > SRTM" was removed'));
    await heading(page, "2 tests met it");
    for (const side of ["Old version", "New version"]) {
      await expectOutline(picture(page, side), "holder", "main > Options");
    }
    const inside = (side) => picture(page, side).locator(".neighbours");
    await expect(inside("Old version").locator("mark")).toHaveText("SRTM");
    await expect(inside("New version")).toHaveText("Coordinates...Offset...Therion...");
    await looksRight(page, "change");
    const url = page.url();
    await press(link(main(page), /^choose SRTM$/));
    await heading(page, "The changes that it met");
    await expect(fact(page, "Written in")).toHaveText("terrain.toml, line 15");
    await expect(link(main(page), "was removed")).toHaveAttribute("href", new URL(url).hash);
    await looksRight(page, "unrepaired");
    await page.goBack();
    await heading(page, "2 tests met it");
    await page.reload();
    await heading(page, "2 tests met it");
    await page.goto(`${url}x`);
    await heading(page, "This report has no such change");
  },
);

inReport(
  "a match has its evidence and its repair, and missing pictures are explained",
  "cpd/report.html",
  async (page) => {
    await press(link(page, "Changes"));
    await looksRight(page, "changes");
    await press(link(main(page), 'is now "main > File > Save as XML"'));
    await expect(main(page)).toHaveText(/Why they are matched \(\d+% confidence\): \w/);
    await expect(page.locator(".note")).toHaveText(
      /no pictures of the old version.*cpd.screens.*luthier rip -o cpd.json/,
    );
    await looksRight(page, "match");
    await press(link(main(page), /^save as XML$/));
    await page.getByText("~ main > File > Save as XML  (was main > File > Save XML)").waitFor();
    await expect(page.locator(".steps li")).toHaveCount(3);
  },
);

inReport(
  "failures are grouped by cause, and each is enough for a developer",
  "merged.html",
  async (page) => {
    await heading(page, "Tests that did not pass, for 2 causes");
    await press(link(main(page), "Ofset"));
    await heading(page, "1 more test with this cause");
    await expect(fact(page, "Step")).toHaveText("main > Options > Ofset...");
    await expect(fact(page, "Written in")).toHaveText("failing.toml, line 5");
    await expect(fact(page, "Nearest addresses").locator("code").first()).toHaveText(
      "main > Options > Offset...",
    );
    await expectOutline(
      picture(page, "What was on the screen"),
      "near",
      "main > Options > Offset...",
    );
    await looksRight(page, "cause");

    await press(button(page, "Copy all this"));
    await page.getByText("Copied").waitFor();
    assert.match(
      await clipboard(page),
      /Written in: failing.toml, line 5\nSteps:\n {2}1. main > Options\n/,
    );
    await press(button(fact(page, "Run it again"), "Copy"));
    await fact(page, "Run it again").getByText("Copied").waitFor();
    const command = (await clipboard(page)).replace(/^luthier/, '"$LUTHIER"');
    const again = spawnSync("sh", ["-c", command], { encoding: "utf8" });
    assert.match(again.stdout, /blocked +it's \$\(mistyped\)[^]*1 test: 0 passed, 1 blocked/);
  },
);

inReport(
  "a trace from a shard moves through the steps, with the widget outlined",
  "merged.html",
  async (page) => {
    await press(link(page, /^Tests$/));
    await looksRight(page, "tests");
    await press(link(main(page), "wrong value"));
    await expect(page.locator(".contrast td")).toHaveText(['"13"', '"12"']);
    await expectOutline(picture(page, "When it failed"), "target", "Set offset values > Height");
    await expect(page.locator(".steps .time")).toHaveText([
      ...Array(4).fill(/^\d+\.\d\d s$/),
      "not run",
    ]);
    await looksRight(page, "trace");
    await tabTo(page.locator(".steps [aria-current]"));
    await page.keyboard.press("ArrowUp");
    await expectOutline(picture(page, "Before step 2"), "target", "main > Options > Offset...");
    await expect(page).toHaveURL(/step=2$/);

    await page.goto(pathToFileURL("merged.html").href + "#test?name=about&step=2");
    await expectOutline(picture(page, "Before step 2"), "target", "main > Help > About");
  },
);

inReport(
  "pointing shows an address to copy and what it does, and what is unexplored is marked",
  "terrain/report.html",
  async (page) => {
    await press(link(page, "Windows"));
    await looksRight(page, "windows");
    await press(link(page.locator(".map"), "Set offset values"));
    const now = picture(page, "New version");
    const [x, y] = await pointAt(now, "Set offset values > OK");
    await expect(now.locator(".readout")).toHaveText(/button; closes "Set offset values"/);
    await page.mouse.click(x, y);
    await page.getByText("(copied)").waitFor();
    assert.equal(await clipboard(page), "Set offset values > OK");
    await arrowTo(now, "Set offset values > Cancel");
    await page.keyboard.press("Enter");
    await expect.poll(() => clipboard(page)).toBe("Set offset values > Cancel");

    await press(link(page, "Not explored"));
    await heading(page, "not explored: still disabled");
    await looksRight(page, "unexplored");
    await press(link(main(page), "main > File > Save As"));
    await expect(page.locator(".events .card")).toHaveText(/not explored: still disabled/);
    await expectOutline(picture(page, "New version"), "unexplored", "main > File");
    await looksRight(page, "window");
  },
);

inReport(
  "one search finds tests, events and windows, and says when nothing fits",
  "terrain/report.html",
  async (page) => {
    await type(page.getByRole("searchbox"), "offset");
    for (const kind of [/^1 window/, /^1 test/, /^\d+ events/]) await heading(page, kind);
    await looksRight(page, "search");
    await type(page.getByRole("searchbox"), "choose");
    await press(link(main(page), "2 blocked"));
    await heading(page, "2 tests");
    await type(page.getByRole("searchbox"), "offset");
    await page.getByText("No test that fits is blocked.").waitFor();
    await press(link(page, "Show all outcomes"));
    await type(page.getByRole("searchbox"), "zebra");
    await page.getByText('No test, event or window has "zebra".').waitFor();
  },
);

inReport(
  "corrections start from the file, show what is saved, and can be undone",
  "terrain/report.html",
  async (page) => {
    const existing = fs.readFileSync("luthier-corrections.toml", "utf8");
    const previewIs = (text) => expect(page.locator("pre")).toHaveJSProperty("textContent", text);
    await page.goto(`${page.url()}#window?name=main&event=main+>+Help+>+About`);
    await tabTo(page.getByRole("checkbox"));
    await page.keyboard.press("Space");
    await press(link(page, "Corrections"));
    const withAbout = existing.replace("[\n", '[\n  "main > Help > About",\n');
    await previewIs(withAbout);

    await page.getByLabel("Kind").selectOption("add_edges");
    await type(page.getByLabel("To", { exact: true }), "main > Nothing\n");
    await page.getByText('The model has no event "main > Nothing".').waitFor();
    await type(page.getByLabel("To", { exact: true }), "main > Help\n");
    await press(button(page, "Remove: Rename a window"));
    const expected =
      withAbout.replace(/Coordinate.*\n/, "") + '\n[[add_edges]]\nto = "main > Help"\n';
    await previewIs(expected);
    await looksRight(page, "corrections");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(link(page, /^Save/)),
    ]);
    assert.equal(fs.readFileSync(await download.path(), "utf8"), expected);

    for (let edit = 0; edit < 3; edit++) await press(button(page, "Undo"));
    await previewIs(existing);
  },
);

inReport(
  "an app's captions stay text, and its output is at its step",
  "markup.html",
  async (page) => {
    await expect(fact(page, "What happened")).toHaveText(/<script>window.pwned=1<\/script> \]\]>/);
    await press(link(page.locator(".failure"), /./));
    await heading(page, "Trace");
    await expect(page.locator(".trace pre")).toHaveText(/NumberFormatException.*<script>/);
    await type(page.getByRole("searchbox"), "pwned");
    await heading(page, /events?$/);
    assert.equal(await page.evaluate(() => window.pwned), undefined);

    const parse = (xml) =>
      new DOMParser()
        .parseFromString(xml, "text/xml")
        .querySelector("testcase > *")
        .getAttribute("message");
    assert.match(
      await page.evaluate(parse, fs.readFileSync("markup.xml", "utf8")),
      /<\/script> \]\]>/,
    );
    for (const file of ["markup.html", "markup.xml", "markup.md", "markup.dot", "markup.txt"]) {
      const text = fs.readFileSync(file, "utf8");
      assert.ok(text.includes("pwned") && !text.includes("\u001b"), file);
    }
    assert.doesNotMatch(
      fs.readFileSync("markup.md", "utf8").replace(/(`+).*?\1/g, ""),
      /(?<!\\)(<script|\[x\])/,
    );
    assert.doesNotMatch(fs.readFileSync("markup.dot", "utf8"), /(?<!\\)"q"/);
  },
);

inReport("of 25,000 tests only a few are laid out at a time", "large.html", async (page) => {
  const elements = () => page.evaluate(() => document.querySelectorAll("*").length);
  await heading(page, "2500 of 25000 tests did not pass");
  assert.ok((await elements()) < 1000);
  await link(page, /^Tests$/).click();
  await heading(page, "25,000 tests");
  assert.ok((await elements()) < 1000);
  await page.getByRole("searchbox").fill("test 24999");
  await heading(page, /^1 test$/);
});

test("without scripts, the verdict and the failures still show", async () => {
  const browser = await launch();
  try {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(pathToFileURL("terrain/report.html").href);
    assert.match(
      await main(page).innerText(),
      /^Not safe to release yet[^]*SRTM" was removed[^]*blocked choose SRTM/,
    );
  } finally {
    await browser.close();
  }
});
