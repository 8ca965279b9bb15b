import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { leave } from "./TestList";
import type { Ask, Suite, Work } from "./host";

interface Props {
  suite: Suite;
  work: Work;
  ask: Ask;
}

function fileFor(name: string, { path, is_a_folder }: Suite): string {
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "test";
  return is_a_folder ? `${path.replace(/[/\\]$/, "")}/${stem}.toml` : path;
}

function AsANewTest({ suite, ask }: Props): JSX.Element {
  const [name, setName] = useState("");
  const [typedFile, setFile] = useState<string>();
  const file = typedFile ?? fileFor(name, suite);
  return (
    <form
      class="fields"
      onSubmit={(event) => {
        event.preventDefault();
        void ask({ do: "save-as", name, file });
      }}
    >
      <label class="wide">
        Name of the test
        <input required value={name} onInput={(event) => setName(event.currentTarget.value)} />
      </label>
      <label class="wide">
        File
        <input
          required
          value={file}
          readOnly={!suite.is_a_folder}
          onInput={(event) => setFile(event.currentTarget.value)}
        />
      </label>
      <button class="primary">Save</button>
    </form>
  );
}

export function Saving(props: Props): JSX.Element | null {
  const { work, ask } = props;
  const { name, file, conflict, is_edited, lines } = work;
  if (name === null) {
    if (lines.length === 0) return null;
    const checksNothing = lines.every((line) => line.is_a_step);
    return (
      <>
        {checksNothing && (
          <p class="hint">
            To have it check a result, choose <b>Add an expectation</b> above the app.
          </p>
        )}
        <AsANewTest {...props} />
      </>
    );
  }
  if (!is_edited && !conflict) return null;
  return (
    <>
      {conflict && (
        <p class="note" role="alert">
          {conflict}. Nothing there will be overwritten.
        </p>
      )}
      <p class="buttons">
        {!conflict && (
          <button class="primary" onClick={() => ask({ do: "save" })}>
            Save to {file}
          </button>
        )}
        <button onClick={() => leave(work, ask, { do: "open", name })}>
          {conflict ? "Take that version" : "Drop the changes"}
        </button>
      </p>
      <details open={conflict !== null}>
        <summary>Save as a new test</summary>
        <AsANewTest {...props} />
      </details>
    </>
  );
}
