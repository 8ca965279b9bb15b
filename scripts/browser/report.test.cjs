// The report in Chromium, from disk. scripts/test-report makes the files in the working directory.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

/** Runs `check` on a page, which must log nothing and request nothing but itself. */
function inBrowser(name, file, check) {
  test(name, async () => {
    const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
    try {
      const page = await browser.newPage();
      const url = pathToFileURL(file).href;
      const noise = [];
      page.on("console", (message) => noise.push(message.text()));
      page.on("pageerror", (error) => noise.push(error.message));
      page.on("request", (request) => {
        if (request.url() !== url && !/^(data|blob):/.test(request.url())) noise.push(request.url());
      });
      await page.goto(url);
      await check(page);
      assert.deepEqual(noise, []);
    } finally {
      await browser.close();
    }
  });
}

async function tabTo(page, selector) {
  for (let presses = 0; presses < 300; presses++) {
    await page.keyboard.press("Tab");
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
  }
  assert.fail(`the keyboard does not reach ${selector}`);
}

inBrowser("a release shows what needs attention first", "next/report.html", async (page) => {
  assert.equal(await page.locator("h2").first().textContent(), "Needs attention");
  assert.match(await page.locator(".rows").textContent(), /Send by fax/);
  assert.equal(await page.locator("#window-1 figure").count(), 2);
  assert.ok((await page.locator("#window-1 figure rect").count()) > 0);
  assert.match(await page.locator("ins").first().textContent(), /Change case/);
});

inBrowser("the keyboard opens a window and saves a correction", "next/report.html", async (page) => {
  await tabTo(page, '.map a[href="#window-2"]');
  await page.keyboard.press("Enter");
  await page.locator("#window-2[open]").waitFor();
  await tabTo(page, "#window-2 .remove");
  await page.keyboard.press("Space");
  const id = await page.locator(".remove:checked").getAttribute("value");
  await tabTo(page, "#save");
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  assert.equal(fs.readFileSync(await download.path(), "utf8"), `remove_events = [\n  "${id}",\n]\n`);
});

inBrowser("it follows the light and the dark scheme", "next/report.html", async (page) => {
  const red = (property) =>
    page.evaluate((name) => Number(getComputedStyle(document.body)[name].match(/\d+/)[0]), property);
  await page.emulateMedia({ colorScheme: "light" });
  assert.ok((await red("backgroundColor")) - (await red("color")) > 150);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.ok((await red("color")) - (await red("backgroundColor")) > 150);
});

inBrowser("an app's captions stay text", "markup.html", async (page) => {
  assert.equal(await page.evaluate(() => window.pwned), undefined);
  assert.match(await page.locator("details.item > p").first().textContent(), /<script>window.pwned=1<\/script> \]\]>/);
  const parse = (xml) => new DOMParser().parseFromString(xml, "text/xml").querySelector("testcase > *").getAttribute("message");
  assert.match(await page.evaluate(parse, fs.readFileSync("markup.xml", "utf8")), /<\/script> \]\]>/);
  for (const file of ["markup.html", "markup.xml", "markup.md", "markup.dot", "markup.txt"]) {
    const text = fs.readFileSync(file, "utf8");
    assert.ok(text.includes("pwned") && !text.includes("\u001b"), file);
  }
  assert.doesNotMatch(fs.readFileSync("markup.md", "utf8").replace(/(`+).*?\1/g, ""), /(?<!\\)(<script|\[x\])/);
  assert.doesNotMatch(fs.readFileSync("markup.dot", "utf8"), /(?<!\\)"q"/);
});

inBrowser("only a test that did not pass has pictures", "markup.html", async (page) => {
  assert.ok((await page.locator(".item:has(> * > .tag.good)").count()) > 0);
  const pictures = await page.locator("img").count();
  assert.ok(pictures > 0);
  assert.equal(await page.locator(".item:has(> summary > .tag.bad) img").count(), pictures);
});

inBrowser("of 25,000 tests only a few are laid out at a time", "large.html", async (page) => {
  const shown = () => page.evaluate(() => [...document.querySelectorAll(".item")].filter((e) => e.checkVisibility()).length);
  assert.equal(await page.evaluate(() => document.querySelectorAll(".item").length), 25000);
  assert.ok((await shown()) <= 400);
  await page.fill("#filter", "test 24999");
  assert.equal(await shown(), 1);
});
