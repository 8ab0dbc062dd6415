// Keeps plain keys from JupyterLab, to which they are commands: D D deletes a cell.
// Saving, running the cell, paging and Tab still get through, and Esc hands the keyboard back.
function holdKeys(element, onKey) {
  element.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
    if (ctrlKey || metaKey || altKey || (shiftKey && key === "Enter")) return;
    if (/^(Tab|Page.+|F\d+)$/.test(key)) return;
    event.stopPropagation();
    const [target] = event.composedPath();
    if (target.matches("button, input[type=checkbox]") && [" ", "Enter"].includes(key)) return;
    if (target.matches("select") && ["ArrowUp", "ArrowDown", "Enter"].includes(key)) return;
    event.preventDefault();
    if (key !== "Escape") return onKey(event);
    target.blur();
    (element.getRootNode().host ?? element).closest(".jp-Cell")?.focus({ preventScroll: true });
  });
}
