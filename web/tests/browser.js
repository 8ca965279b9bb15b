// What all browser tests share. scripts/test-web makes their files in the working directory.
//
// A page answers a key or a click some time after the browser has taken it. So whatever a test says
// about a page, it says with `expect`, which looks again until it holds.

import assert from "node:assert/strict";
import { after, before } from "node:test";

import { chromium, expect as expectBriefly } from "@playwright/test";
import axe from "axe-core";

/** In milliseconds. Only a test that fails waits this long. */
const PATIENCE = 60_000;
let browser;

export const expect = expectBriefly.configure({ timeout: PATIENCE });

export const launch = () => chromium.launch({ executablePath: process.env.CHROMIUM });

/** Gives the tests of a file one browser. */
export function useABrowser() {
  before(async () => (browser = await launch()));
  after(() => browser.close());
}

/** One whose pages the functions below can work. */
export async function newContext(browser, viewport) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ viewport, permissions });
  context.setDefaultTimeout(PATIENCE);
  await context.addInitScript(() => {
    const note = () => (window.announcedHash = location.hash);
    note();
    addEventListener("hashchange", note);
  });
  return context;
}

/** Runs `check` on a page, which must log nothing and request nothing from elsewhere. */
export async function onPage(url, check) {
  const context = await newContext(browser, { width: 1400, height: 900 });
  try {
    const page = await context.newPage();
    const own = url.startsWith("file:") ? url.split("#")[0] : `${new URL(url).origin}/`;
    const noise = [];
    page.on("console", (message) => noise.push(message.text()));
    page.on("pageerror", (error) => noise.push(error.message));
    page.on("request", (request) => {
      if (![own, "data:"].some((start) => request.url().startsWith(start)))
        noise.push(request.url());
    });
    await page.goto(url);
    await check(page, noise).catch(async (error) => {
      if (!page.isClosed()) await page.screenshot({ path: `screenshots/failed-${Date.now()}.png` });
      throw error;
    });
    assert.deepEqual(noise, []);
  } finally {
    await context.close();
  }
}

/** The view fits its window and passes axe, contrast included: wide and light, and narrow and dark. */
export async function looksRight(page, name) {
  await showsItsUrl(page);
  await page.evaluate(`window.axe || (() => { ${axe.source} })()`);
  for (const [width, colorScheme] of [
    [700, "dark"],
    [1400, "light"],
  ]) {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: `screenshots/${name}-${width}.png`, fullPage: true });
    const { overflow, isDark, violations } = await page.evaluate(async () => ({
      overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
      isDark: Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]) < 128,
      violations: (await window.axe.run({ runOnly: ["wcag2a", "wcag2aa"] })).violations.map(
        ({ id, nodes }) => `${id}: ${nodes[0].html}`,
      ),
    }));
    assert.deepEqual(
      { name, overflow, isDark, violations },
      { name, overflow: 0, isDark: colorScheme === "dark", violations: [] },
    );
  }
}

/** The view that a link leads to takes the focus, and may have links like those of the last one. */
const showsItsUrl = (page) => page.waitForFunction(() => window.announcedHash === location.hash);

async function pressUntil(page, key, holds, what) {
  await showsItsUrl(page);
  const deadline = Date.now() + PATIENCE;
  while (Date.now() < deadline) {
    if (await holds()) return;
    await page.keyboard.press(key);
  }
  assert.fail(`${key} does not lead to ${what}`);
}

export async function tabTo(locator) {
  const hasTheFocus = () => locator.evaluate((element) => element === document.activeElement);
  await pressUntil(locator.page(), "Tab", hasTheFocus, locator);
}

/** Uses a link or a button with the keyboard alone. */
export async function press(locator) {
  await expect(locator).toBeEnabled();
  await tabTo(locator);
  await locator.page().keyboard.press("Enter");
}

export async function type(locator, text) {
  await tabTo(locator);
  await locator.page().keyboard.press("ControlOrMeta+a");
  await locator.page().keyboard.type(text);
}

/** Goes to a widget in a picture with the arrow keys. */
export async function arrowTo(picture, address) {
  await picture.page().mouse.move(0, 0);
  await tabTo(picture.getByRole("application"));
  const isThere = async () =>
    (await picture.locator("rect.chosen").isVisible()) &&
    (await picture.locator(".readout code").allTextContents())[0] === address;
  await pressUntil(picture.page(), "ArrowRight", isThere, address);
}

/** Moves the pointer to the middle of a widget in a picture. */
export async function pointAt(picture, address) {
  await arrowTo(picture, address);
  const { x, y, width, height } = await picture.locator("rect.chosen").boundingBox();
  await picture.page().mouse.move(x + width / 2, y + height / 2);
  await picture.locator(".tip").getByText(address, { exact: true }).waitFor();
  return [x + width / 2, y + height / 2];
}

/** The widget is outlined in that way, as pointing at the outline tells. */
export async function expectOutline(picture, kind, address) {
  const outline = picture.locator(`rect.${kind}`).first();
  await expect(async () => {
    await outline.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await outline.boundingBox();
    await picture.page().mouse.move(x + width / 2, y + height / 2);
    assert.deepEqual(await picture.locator(".tip").allTextContents(), [address]);
  }).toPass({ timeout: PATIENCE, intervals: [50] });
}

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const link = (scope, name) => scope.getByRole("link", { name }).first();
export const button = (scope, name) => scope.getByRole("button", { name }).first();
export const heading = (page, name) => page.getByRole("heading", { name }).first().waitFor();
export const picture = (page, caption) =>
  page.locator("figure", { has: page.locator("figcaption", { hasText: caption }) }).first();
