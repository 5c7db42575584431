// Buttons that copy a box's text.
document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const source = document.querySelector(button.dataset.copy);
  try {
    await navigator.clipboard.writeText(source.value);
  } catch {
    // A school network on plain HTTP has no clipboard API.
    source.select();
    document.execCommand("copy");
  }
  button.dataset.label ??= button.textContent;
  button.textContent = button.dataset.copied;
  clearTimeout(button.resetting);
  button.resetting = setTimeout(() => (button.textContent = button.dataset.label), 2000);
});
