import { render } from "preact";

import { App } from "./App";
import type { Report } from "./data";
import { Run, RunContext } from "./run";

const report = JSON.parse(document.getElementById("data")?.textContent ?? "") as Report;
// What is there is the short form, for a reader without scripts.
document.body.replaceChildren();
render(
  <RunContext.Provider value={new Run(report)}>
    <App />
  </RunContext.Provider>,
  document.body,
);
