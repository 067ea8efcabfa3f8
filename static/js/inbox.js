// The GM's inbox. A copied page is pasted by its HTML, since only that shows where a quotation ends.

const form = document.querySelector(".inbox");
const box = document.getElementById("paste");
const PATIENCE = 10_000;
let pasting = null;

/** A browser copies every style into each element, and only a strike matters. */
const withoutStyles = (html) =>
  html.replace(/ style="[^"]*"/g, (style) => (style.includes("line-through") ? ' style="line-through"' : ""));

async function postsIn(html) {
  const body = new URLSearchParams({ html: withoutStyles(html) });
  const headers = { "X-CSRFToken": form.elements.csrfmiddlewaretoken.value };
  const signal = AbortSignal.timeout(PATIENCE);
  return (await (await fetch(form.dataset.copiedPage, { method: "POST", body, headers, signal })).json()).text;
}

async function paste(html, plain) {
  const posts = await postsIn(html).catch(() => null);
  document.getElementById("plain-paste").hidden = posts !== null;
  const midLine = posts && /[^\n]$/.test(box.value.slice(0, box.selectionStart));
  box.setRangeText((midLine ? "\n" : "") + (posts || plain), box.selectionStart, box.selectionEnd, "end");
}

box?.addEventListener("paste", (event) => {
  const [html, plain] = ["text/html", "text/plain"].map((type) => event.clipboardData.getData(type));
  if (!html) return;
  event.preventDefault();
  pasting = paste(html, plain).finally(() => (pasting = null));
});

// A button that is pressed before the paste has arrived waits for it.
form?.addEventListener("click", async (event) => {
  const button = event.target.closest(".confirm button");
  if (!button || !pasting) return;
  event.preventDefault();
  await pasting;
  form.requestSubmit(button);
});

/** A seat's lines are numbered through all of its messages. A fix that names no line is added at the end. */
function mend(boxes, number, fix) {
  for (const each of boxes) {
    const lines = each.value.split("\n");
    if (number <= lines.length) {
      each.value = lines.with(number - 1, fix).join("\n");
      return;
    }
    number -= lines.length;
  }
  boxes.at(-1).value += `\n${fix}`;
}

form?.addEventListener("click", (event) => {
  const button = event.target.closest("[data-mends] [data-do=mend]");
  if (!button) return;
  const seat = button.closest("[data-mends]").dataset.mends;
  const boxes = [...form.querySelectorAll("[data-seat]")].filter((each) => each.dataset.seat === seat);
  // After an edit the fix may be for a line that has moved, so the messages are only read again.
  if (boxes.every((each) => each.value === each.defaultValue)) {
    mend(boxes, Number(button.closest("li").dataset.line ?? Infinity), button.value);
  }
  const read = document.getElementById("read");
  read.formAction = `${location.pathname}#${button.closest(".message").id}`;
  form.requestSubmit(read);
});
