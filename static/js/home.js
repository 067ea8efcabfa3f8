// Making a game takes a moment, so its button says that it was pressed.

const labels = new Map();

document.addEventListener("submit", ({ target, submitter }) => {
  if (!target.dataset.slow || labels.has(submitter)) return;
  labels.set(submitter, [...submitter.childNodes]);
  submitter.textContent = target.dataset.slow;
});

// The Back button may bring the page back as it was left.
addEventListener("pageshow", () => {
  for (const [button, label] of labels) button.replaceChildren(...label);
  labels.clear();
});
