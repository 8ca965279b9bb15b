// Runs `luthier open` in a folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";

/** Every process of a host inherits this variable, whose value is the host's folder. */
const MARK = "LUTHIER_TEST_RUN";

export const app = (name) => ["--", fs.readlinkSync(name)];
export const testApp = (main) => ["--class-path", fs.readlinkSync("testapps"), "--main", main];

export async function until(what, holds) {
  const deadline = Date.now() + 60_000;
  while (!holds()) {
    if (Date.now() > deadline) throw new Error(`waited in vain until ${what}`);
    await setTimeout(50);
  }
}

function processesOf(folder) {
  return fs
    .readdirSync("/proc")
    .filter(Number)
    .flatMap((id) => {
      try {
        const isOurs = fs
          .readFileSync(`/proc/${id}/environ`, "latin1")
          .split("\0")
          .includes(`${MARK}=${folder}`);
        return isOurs
          ? [{ id: Number(id), name: fs.readFileSync(`/proc/${id}/comm`, "utf8").trim() }]
          : [];
      } catch {
        // It has just ended, or is somebody else's.
        return [];
      }
    });
}

/** Gives `use` a host in a new folder with these files, and ends it afterwards. */
export async function withHost(args, files, use) {
  const folder = fs.mkdtempSync(path.resolve("project-"));
  const write = (name, text) => {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  };
  Object.entries(files).forEach(([name, text]) => write(name, text));
  const env = { ...process.env, DISPLAY: undefined, [MARK]: folder };
  const host = spawn(process.env.LUTHIER, ["open", ...args], {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "pipe"],
  });
  host.stderr.pipe(fs.createWriteStream(path.join(folder, "stderr.txt")));
  const ended = once(host, "exit");
  try {
    const [url] = await Promise.race([once(createInterface(host.stdout), "line"), ended]);
    const read = (name) => fs.readFileSync(path.join(folder, name), "utf8");
    await use({ url, folder, read, write, process: host, processes: () => processesOf(folder) });
  } finally {
    host.kill("SIGINT");
    await ended;
  }
}
