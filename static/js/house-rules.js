// Fills the spare column of a table of house rules with its example.
for (const button of document.querySelectorAll("[data-fill-example]")) {
  button.addEventListener("click", () => {
    const names = button.closest("details").querySelectorAll("[data-spare] [data-example]");
    for (const input of names) input.value = input.dataset.example;
    names[0].focus();
  });
}
