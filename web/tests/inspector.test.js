// `luthier open`, with no display.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import net from "node:net";
import path from "node:path";
import { test } from "node:test";

import {
  arrowTo,
  button,
  expect,
  expectOutline,
  heading,
  looksRight,
  onPage,
  picture,
  pointAt,
  press,
  type,
  useABrowser,
} from "./browser.js";
import { app, testApp, until, withHost } from "./host.js";

useABrowser();

const inInspector = (name, args, files, check) =>
  test(name, () =>
    withHost(args, files, (host) => onPage(host.url, (page, noise) => check(page, host, noise))),
  );

const screen = (page) => page.locator(".screen figure");
const dialog = (page) => page.getByRole("dialog");
const status = (page, text) => page.locator(".status", { hasText: text }).waitFor();
const notice = (page, text) => page.locator(".notice", { hasText: text }).waitFor();
const lines = (page) => page.locator(".work .what > :first-child");
const isReady = (page) => page.locator(".screen.ready figure").waitFor();
const replay = (host, words) =>
  spawnSync(process.env.LUTHIER, ["replay", "tests", ...words], {
    cwd: host.folder,
    encoding: "utf8",
  }).stdout;

async function click(page, address) {
  await isReady(page);
  await page.mouse.click(...(await pointAt(screen(page), address)));
}

async function enter(page, address) {
  await isReady(page);
  await arrowTo(screen(page), address);
  await page.keyboard.press("Enter");
}

const OFFSET = `# The offsets.
[[tests]]
name = "offset"
steps = [
  "main > Options",            # the menu
  "main > Options > Origin...", # since renamed
  # In metres.
  { event = "Set offset values > Height", value = "12" },
  { expect = "Set offset values > Height", text = "13" },
]
`;

inInspector(
  "using the app records a test with an expectation, which replays",
  app("cpd-3.9"),
  {},
  async (page, host) => {
    await isReady(page);
    await looksRight(page, "inspector-new");
    await click(page, "main > Also scan subdirectories?");
    await status(page, "1 step and 0");
    await click(page, "main > Language");
    await button(dialog(page), "Ruby").click();
    await status(page, "2 steps and 0");
    await enter(page, "main > Report duplicate chunks larger than");
    await page.waitForFunction(() => document.activeElement.value === "75");
    await looksRight(page, "inspector-value");
    await page.keyboard.type("50");
    // A click elsewhere keeps what was typed, and counts too.
    await button(page, "Add an expectation").click();
    await status(page, "3 steps and 0");

    await enter(page, "main > Extension");
    await button(dialog(page), 'text ".rb"').waitFor();
    await looksRight(page, "inspector-offers");
    await page.keyboard.press("Enter");
    await status(page, "3 steps and 1 expectation");
    await type(page.getByLabel("Find a widget"), "trim\n");
    await status(page, "5 steps and 1");
    await expect(lines(page)).toHaveText([
      "main > Also scan subdirectories?",
      'main > Language = "Ruby"',
      'main > Report duplicate chunks larger than = "50"',
      'expect main > Extension, text ".rb"',
      "main > View",
      "main > View > Trim leading whitespace",
    ]);

    await type(page.getByLabel("Name of the test"), "Ruby files");
    await type(page.getByLabel("File"), "tests/../../outside.toml\n");
    await notice(page, "is no part of the suite");
    assert.ok(!fs.existsSync("outside.toml"));
    await type(page.getByLabel("File"), "tests/ruby.toml\n");
    await notice(page, "Saved to tests/ruby.toml");
    await press(button(page, /^Run$/));
    await status(page, "It passed");
    await looksRight(page, "inspector-passed");
    assert.match(replay(host, app("cpd-3.9")), /1 test: 1 passed/);
  },
);

inInspector(
  "a test is stepped through, mended where it stops, and saved with its comments",
  ["--block-timeout=1", "--name=offset", ...app("terraintool-1.19")],
  { "tests/offset.toml": OFFSET },
  async (page, host) => {
    await status(page, "It stopped at step 2");
    await press(button(page, "Rewind"));
    await status(page, "Paused before step 1");
    await expectOutline(screen(page), "target", "main > Options");
    await press(button(page, /^Step$/));
    await status(page, "Paused before step 2");
    await press(button(page, "Continue"));
    await status(page, "It stopped at step 2");
    await pointAt(screen(page), "main > Options > Offset...");
    await looksRight(page, "inspector-stopped");

    await enter(page, "main > Options > Offset...");
    await press(button(dialog(page), "Mend the test"));
    await status(page, "It stopped at an expectation");
    await expect(page.locator(".contrast td")).toHaveText(['"13"', '"12"']);
    await click(page, "Set offset values > Height");
    await button(dialog(page), "Expect what it shows now").click();
    await button(dialog(page), 'text "12"').click();
    await status(page, "3 steps and 1 expectation");
    await expect(page.locator(".work h1 .tag")).toHaveText(["not saved"]);

    await press(button(page, /^Save to/));
    await notice(page, "Saved to");
    assert.equal(
      host.read("tests/offset.toml"),
      OFFSET.replace("Origin", "Offset").replace('"13"', '"12"'),
    );
  },
);

inInspector(
  "a changed file runs again, and an edit made there is never overwritten",
  ["--block-timeout=1", ...app("terraintool-1.19")],
  { "tests/offset.toml": OFFSET },
  async (page, host) => {
    await press(button(page, /^offset/));
    await status(page, "It stopped at step 2");
    const right = OFFSET.replace("Origin", "Offset").replace('"13"', '"12"');
    host.write("tests/offset.toml", right);
    await status(page, "It passed");

    await press(button(page, "Close the window"));
    await status(page, "4 steps and 1");
    host.write("tests/offset.toml", "[[tests]\n");
    await page.locator(".suite .note", { hasText: "offset.toml, line 1" }).waitFor();
    await press(button(page, /^Save to/));
    await notice(page, "offset.toml, line 1");
    const theirs = right.replaceAll("12", "7");
    host.write("tests/offset.toml", theirs);
    await page.getByText("has been edited in tests/offset.toml meanwhile").waitFor();
    await looksRight(page, "inspector-conflict");
    const save = {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: '{"do":"save"}',
    };
    assert.match(
      (await (await fetch(host.url.replace("/?", "/do?"), save)).json()).error,
      /has been edited there/,
    );
    assert.equal(host.read("tests/offset.toml"), theirs);
    await expect(lines(page)).toHaveCount(5);
  },
);

const REVIEW = [
  path.resolve("terrain.toml"),
  "--review",
  path.resolve("terrain.json"),
  path.resolve("terrain/model.json"),
];

inInspector(
  "a review shows old beside new, and keeps the answers",
  REVIEW,
  { "luthier-decisions.toml": "# Ours.\n" },
  async (page, host) => {
    await press(button(page, '"main > Options > SRTM" was removed'));
    await page.getByText("It concerns 2 tests").waitFor();
    for (const side of ["Old version", "New version"]) {
      await expectOutline(picture(page, side), "holder", "main > Options");
    }
    await looksRight(page, "review");
    await press(button(page, "Reject:"));
    await heading(page, "Nothing is left to review");
    assert.match(
      host.read("luthier-decisions.toml"),
      /\[rejected\]\nremoved = \[\s+"main > Options > SRTM"/,
    );
    await press(button(page, /^rejected/));
    await press(button(page, "Accept"));
    await button(page, /^rejected/).waitFor({ state: "detached" });
    const decisions = host.read("luthier-decisions.toml");
    assert.match(decisions, /\[accepted\]\nremoved = \[\s+"main > Options > SRTM"/);
    assert.match(decisions, /# Ours/);
  },
);

test("a request with no token, a foreign origin or a foreign host is refused", () =>
  withHost(REVIEW, {}, async (host) => {
    const { port, search } = new URL(host.url);
    const statusOf = async (method, target, headers) => {
      const request = http
        .request({ host: "127.0.0.1", port, method, path: target, headers, agent: false })
        .end();
      const [response] = await once(request, "response");
      response.destroy();
      return response.statusCode;
    };
    assert.equal(await statusOf("GET", `/${search}`, {}), 200);
    for (const [method, target] of [
      ["GET", "/"],
      ["GET", "/news"],
      ["POST", "/do"],
      ["GET", "/luthier.toml"],
    ]) {
      assert.equal(await statusOf(method, target, {}), 403);
      assert.equal(await statusOf(method, target + search, { origin: "http://shop.example" }), 403);
      assert.equal(await statusOf(method, target + search, { host: `shop.example:${port}` }), 403);
    }
    const listening = fs
      .readFileSync("/proc/net/tcp", "utf8")
      .match(new RegExp(`(\\w+):${Number(port).toString(16).padStart(4, "0")} 0+:0000 0A`, "i"));
    assert.equal(listening[1], "0100007F");
  }));

test("it works behind a tunnel from another port, and a caption stays text", () =>
  withHost(testApp("naming.Markup"), {}, async (host) => {
    const url = new URL(host.url);
    const target = Number(url.port);
    const tunnel = net.createServer((near) => {
      const far = net.connect(target, "127.0.0.1");
      near
        .on("error", () => far.destroy())
        .pipe(far.on("error", () => near.destroy()))
        .pipe(near);
    });
    await once(tunnel.listen(0, "127.0.0.1").unref(), "listening");
    url.host = `localhost:${tunnel.address().port}`;
    await onPage(url.href, async (page) => {
      await click(page, "main > Fail");
      await status(page, "It stopped at step 1");
      await expect(page.locator(".work .failure")).toHaveText(
        /uncaught .*<script>window.pwned=1<\/script>/,
      );
      await type(page.getByLabel("Find a widget"), "pwned\n");
      await status(page, "It stopped at step 1");
      await page.locator(".work .what", { hasText: "main > <script" }).waitFor();
      assert.equal(await page.evaluate(() => window.pwned), undefined);
    });
  }));

inInspector(
  "a crashed app, a closed tab and a killed host lose nothing and leave no process",
  app("cpd-3.9"),
  {},
  async (page, host, noise) => {
    const names = () => host.processes().map(({ name }) => name);
    await click(page, "main > File");
    await status(page, "1 step and 0");
    process.kill(host.processes().find(({ name }) => name === "java").id, "SIGKILL");
    await button(page, "Start the app again").waitFor();
    await looksRight(page, "inspector-crashed");
    await type(page.getByLabel("Name of the test"), "menu\n");
    await notice(page, "Saved");
    const saved = host.read("tests/menu.toml");

    await press(button(page, /^Run$/));
    await status(page, "It passed");
    await click(page, "main > View");
    await status(page, "2 steps and 0");
    await page.goto("about:blank");
    await until("only the host is left", () => names().length === 1);
    await page.goto(host.url);
    await status(page, "It passed");
    await expect(lines(page)).toHaveText(["main > File", "main > View"]);
    assert.deepEqual(noise, []);

    host.process.kill("SIGKILL");
    await notice(page, "Luthier has ended");
    await until("no process is left", () => names().length === 0);
    assert.equal(host.read("tests/menu.toml"), saved);
    // The browser itself logs each connection that fails.
    await page.goto("about:blank");
    noise.splice(0, Infinity, ...noise.filter((line) => !line.includes("net::ERR_")));
  },
);
