// Putting the server's new parts into the editor without disturbing whoever is typing in it.

export const typedIn = (input) => (input.type === "checkbox" ? (input.checked ? "yes" : "") : input.value);

/** Names a control in a way that outlasts its element. */
function nameOf(control) {
  const row = control.closest("[data-keys]")?.dataset;
  return control.id || `${row?.table} ${row?.keys} ${control.name || control.dataset.action}`;
}

const controls = (part) => [...part.querySelectorAll("input, select, button")];
const isUnsent = (input) => input.matches("input:not([type='radio'], [type='checkbox']):not([data-sent])") &&
  input.value !== input.defaultValue;

/** It keeps the focus, the scroll, what is open or chosen, and any text that has not been accepted yet. */
export function replacePart(part, html) {
  const before = new Map(controls(part).map((control) => [nameOf(control), control]));
  const focused = part.contains(document.activeElement) ? document.activeElement : null;
  const caret = [focused?.selectionStart, focused?.selectionEnd];
  const scrolled = [...part.querySelectorAll(".scroll, .position-brushes")].map((e) => [e.scrollLeft, e.scrollTop]);
  const wasOpen = Boolean(part.querySelector("details")?.open);
  part.dataset.replacing = "true"; // removing an input in which somebody types fires its change event
  part.innerHTML = html;
  delete part.dataset.replacing;
  for (const control of controls(part)) {
    const old = before.get(nameOf(control));
    if (old?.type === "radio" && old.checked) control.checked = true;
    if (old?.closest(".position-new") && old.type === "checkbox") control.checked = old.checked;
    if (old && isUnsent(old)) {
      control.value = old.value;
      control.ariaInvalid = old.ariaInvalid;
    }
    if (old && old === focused) focusAgain(control, old, caret);
  }
  part.querySelectorAll(".scroll, .position-brushes").forEach((box, n) => box.scrollTo(...(scrolled[n] ?? [0, 0])));
  part.querySelector("details")?.toggleAttribute("open", wasOpen);
}

function focusAgain(control, old, [start, end]) {
  control.focus({ preventScroll: true });
  if (control.type !== "text") return;
  if (start === 0 && end === old.value.length) control.select();
  else control.setSelectionRange(start, end);
}

export function filterRows(part) {
  const wanted = part.querySelector("#find-row:not([hidden])")?.value.trim().toLowerCase() ?? "";
  for (const row of part.querySelectorAll("tbody tr:not(.position-new)")) {
    const values = [...row.querySelectorAll("input:not([type='checkbox'])")].map((input) => input.defaultValue);
    row.hidden = ![row.textContent, ...values].join(" ").toLowerCase().includes(wanted);
  }
}
