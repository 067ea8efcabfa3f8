// The GM's form for events shows only the fields that the chosen effect uses.

const form = document.getElementById("event-form");
const guide = form && JSON.parse(document.getElementById("event-guide").textContent);
const ALWAYS = ["answer", "effect"];

function showFields() {
  const effect = guide.effects[form.elements.effect.value];
  if (!effect) return;
  for (const input of form.querySelectorAll(".field [name]")) {
    input.closest(".field").hidden = ![...ALWAYS, ...effect.fields].includes(input.name);
  }
  const help = document.getElementById("effect-help");
  help.textContent = effect.help;
  help.hidden = !effect.fields.length;
}

function offerNeighbours() {
  const { place, other } = form.elements;
  const near = guide.neighbours[place.value] ?? [];
  for (const option of other.options) {
    option.hidden = option.disabled = Boolean(option.value) && !near.includes(option.value);
  }
  if (!near.includes(other.value)) other.value = "";
}

if (form) {
  showFields();
  offerNeighbours();
  form.addEventListener("change", ({ target }) => {
    if (target.name === "place") offerNeighbours();
    if (target.name !== "effect") return;
    form.elements.amount.value = guide.effects[target.value].usual || "";
    showFields();
  });
}
