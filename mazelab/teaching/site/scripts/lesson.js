// Makes a lesson's code cells editable, runs them, and keeps the reader's work.
const cells = [...document.querySelectorAll("[data-source]")].map(liven);

function liven(element, at) {
  const { key, source, tags } = element.dataset;
  const [runButton, resetButton] = element.querySelectorAll(".buttons button");
  const outputs = element.querySelector(".outputs");
  const stored = [...outputs.childNodes];
  const savedCode = () => load(`code ${key}`) ?? source;
  const editor = editorFor(element.querySelector(".highlight"), source, () => keep(editor.get()), run);
  let shownFor = source; // The code that the outputs came from.
  let shownVerdict; // The text of the report among them.
  let beforeReset = null;

  function keep(code, replaced = null) {
    beforeReset = replaced;
    save(`code ${key}`, code === source ? null : code);
    refreshAll();
  }

  function refresh() {
    const code = savedCode();
    if (code !== editor.get()) editor.set(code);
    if (code !== source) element.querySelector("details:has(.cm-editor)")?.setAttribute("open", "");
    resetButton.hidden = code === source && beforeReset === null;
    resetButton.textContent = code === source ? "Undo reset" : "Reset";
    const verdict = verdictText(key);
    if (verdict && verdict !== shownVerdict && !outputs.ariaBusy) {
      outputs.replaceChildren(notice(verdict));
      outputs.firstChild.classList.toggle("passed", verdict.startsWith("✓"));
      [shownFor, shownVerdict] = [code, verdict];
    }
    const isStale = code !== shownFor || verdict !== shownVerdict;
    outputs.classList.toggle("stale", isStale && !outputs.ariaBusy);
  }

  async function run() {
    if (outputs.ariaBusy) return;
    const above = cells.slice(0, at + 1);
    const edits = above.map((cell) => [cell.key, load(`code ${cell.key}`)]);
    const always = above.flatMap((cell, index) => (cell.tags.includes("setup") ? [index] : []));
    [shownFor, shownVerdict, outputs.ariaBusy] = [savedCode(), undefined, true];
    outputs.closest("details")?.setAttribute("open", "");
    outputs.style.minHeight = `${outputs.offsetHeight}px`; // So that the page does not jump.
    outputs.replaceChildren();
    const request = { cells: above.map((cell) => cell.savedCode()), always };
    const reply = await ask(request, (html) => outputs.append(fragment(html)));
    if (reply.reason) outputs.append(notice(reply.reason));
    if (reply.lacks) {
      const why = `This needs the notebook, because there is no ${reply.lacks} in the browser.`;
      outputs.replaceChildren(notice(`${why} Here is the lesson's own result.`), ...stored);
    }
    shownVerdict = reply.verdict?.data["text/plain"];
    if (reply.verdict) {
      const used = [...reply.used, at].map((index) => edits[index]);
      save(`verdict ${key}`, { output: reply.verdict, edits: used });
    } else if (!reply.reason) save(`verdict ${key}`, null);
    outputs.ariaBusy = outputs.style.minHeight = null;
    refreshAll();
    const check = tags.match(/\bexercise:\S+/)?.[0].replace("exercise", "check");
    if (!reply.failed) cells.find((cell) => cell.tags.includes(check))?.run();
  }

  runButton.onclick = run;
  resetButton.onclick = () => (savedCode() === source ? keep(beforeReset) : keep(source, savedCode()));
  return { key, id: element.id, tags: tags.split(" "), savedCode, refresh, run };
}

function refreshAll() {
  for (const cell of cells) cell.refresh();
}
keepUpToDate(refreshAll);

document.querySelector("#upload").onchange = async ({ target }) => {
  for (const file of target.files) uploads.set(file.name, new Uint8Array(await file.arrayBuffer()));
};

const downloadButton = document.querySelector("#download");
downloadButton.onclick = () => {
  const notebook = structuredClone(NOTEBOOK);
  for (const { id, key, savedCode } of cells) {
    const cell = notebook.cells.find((each) => `cell-id=${each.id}` === id);
    cell.source = savedCode();
    if (verdictOf(key)) cell.outputs = [verdictOf(key)];
  }
  const href = URL.createObjectURL(new Blob([JSON.stringify(notebook, null, 1)]));
  Object.assign(document.createElement("a"), { href, download: downloadButton.value }).click();
};
