// The reader's progress, and any of their code that an update has left without a cell.
keepUpToDate(() => {
  for (const line of document.querySelectorAll("[data-checks]")) {
    const checks = JSON.parse(line.dataset.checks);
    const passed = checks.filter((key) => verdictText(key)?.startsWith("✓"));
    line.querySelector("progress").value = passed.length;
    line.querySelector("span").textContent = passed.length;
  }
});

for (const name of unsaved.size ? [] : Object.keys(localStorage)) {
  const key = name.replace(`${PREFIX}code `, "");
  if (key === name || CELL_KEYS.includes(key)) continue;
  const textContent = `# ${key}\n${load(`code ${key}`)}`;
  const box = document.querySelector(".left-over");
  box.append(Object.assign(document.createElement("pre"), { textContent }));
  box.hidden = false;
}
