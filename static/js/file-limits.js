// Refuses too large a file before it is sent, so that nothing typed beside it is put at risk.

document.addEventListener("change", ({ target: input }) => {
  if (!input.matches("input[type=file][data-bytes]")) return;
  const { bytes, large, most, many } = input.dataset;
  const heavy = [...input.files].find((file) => file.size > Number(bytes));
  input.setCustomValidity(heavy ? `${heavy.name}: ${large}` : input.files.length > Number(most) ? many : "");
  input.reportValidity();
});
