/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T[]}
 */
function all(selector, type) {
  const elements = [...document.querySelectorAll(selector)];
  return elements.flatMap((element) => (element instanceof type ? [element] : []));
}

/** @param {string} wanted */
function filter(wanted) {
  const words = wanted.toLowerCase().trim();
  for (const item of all(".item", HTMLElement)) {
    const name = item.matches(".window") ? item : item.firstElementChild;
    item.hidden = words !== "" && !name?.textContent?.toLowerCase().includes(words);
  }
  let opened = 0;
  for (const part of all(".part", HTMLDetailsElement)) {
    const matches = part.querySelectorAll(".item:not([hidden])").length;
    part.hidden = matches === 0;
    part.open = words !== "" && opened < 200;
    opened += matches;
  }
}

function openTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) {
    target.open = true;
    target.querySelector("summary")?.focus();
  }
}

/**
 * JSON's strings are TOML's too, but for one control character.
 * @param {string} text
 */
function quoted(text) {
  return JSON.stringify(text).replaceAll("\x7f", "\\u007f");
}

/** @type {string[]} */
const tables = [];

function corrections() {
  const removed = all(".remove:checked", HTMLInputElement).map((box) => `  ${quoted(box.value)},\n`);
  const names = all(".rename", HTMLInputElement)
    .filter((field) => field.value.trim() !== "")
    .map((field) => `${quoted(field.dataset.window ?? "")} = ${quoted(field.value.trim())}\n`);
  const parts = [
    removed.length > 0 ? `remove_events = [\n${removed.join("")}]\n` : "",
    names.length > 0 ? `[windows]\n${names.join("")}` : "",
    ...tables,
  ];
  return parts.filter((part) => part !== "").join("\n") || "# No corrections yet.\n";
}

function showCorrections() {
  all("#corrections-file", HTMLElement).forEach((view) => (view.textContent = corrections()));
}

/** @param {HTMLFormElement} form */
function addCorrection(form) {
  const data = new FormData(form);
  const [table, first, second] = ["table", "first", "second"].map((name) => String(data.get(name)).trim());
  const [optional, required] = table === "add_events" ? ["like", "id"] : ["from", "to"];
  const line = first === "" ? "" : `${optional} = ${quoted(first)}\n`;
  tables.push(`[[${table}]]\n${line}${required} = ${quoted(second)}\n`);
  form.reset();
  showCorrections();
}

function save() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([corrections()], { type: "application/toml" }));
  link.download = "luthier-corrections.toml";
  link.click();
}

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.id === "filter") {
    filter(target.value);
  } else {
    showCorrections();
  }
});
document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (button?.matches(".zoom")) {
    button.ariaPressed = String(button.ariaPressed !== "true");
  } else if (button?.id === "save") {
    save();
  }
});
document.addEventListener("submit", (event) => {
  event.preventDefault();
  all("#correction", HTMLFormElement).forEach(addCorrection);
});
addEventListener("hashchange", openTarget);
openTarget();
for (const box of all(".remove", HTMLInputElement)) {
  document.getElementById("ids")?.append(new Option(box.value));
}
