import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** A page that a server sends over plain HTTP has no clipboard. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function CopyButton({ text, label }: { text: string; label?: string }): JSX.Element {
  const [last, setLast] = useState<{ text: string; worked: boolean }>();
  const outcome = last?.worked ? "Copied" : "Select it to copy";
  return (
    <button
      class="small"
      aria-live="polite"
      onClick={async () => setLast({ text, worked: await copy(text) })}
      onBlur={() => setLast(undefined)}
    >
      {last?.text === text ? outcome : (label ?? "Copy")}
    </button>
  );
}

/** An address or a command, to be copied. */
export function Copyable({ text }: { text: string }): JSX.Element {
  return (
    <div class="copyable">
      <code>{text}</code>
      <CopyButton text={text} />
    </div>
  );
}
