import { render } from "preact";

import { App } from "./App";

document.body.replaceChildren();
render(<App />, document.body);
