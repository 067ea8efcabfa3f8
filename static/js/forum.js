// Quoting without leaving the page, so that what is typed already stays.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[data-quote]");
  if (!link) return;
  event.preventDefault();
  const { text, markup } = document.getElementById("reply").elements;
  const address = new URL(link.href);
  address.searchParams.set("markup", markup.value);
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  const typed = text.value.trimEnd();
  text.value = (typed && `${typed}\n\n`) + (page.querySelector("#reply textarea")?.value ?? "");
  text.focus();
  text.scrollTop = text.scrollHeight;
});
