// The reader's work. Each cell has entries of its own, so that two tabs cannot undo each other.
const PREFIX = `mazelab ${new URL(".", location).pathname} `; // A host may have several sites.
const unsaved = new Map(); // What the browser would not store.

function load(key) {
  try {
    return unsaved.has(key) ? unsaved.get(key) : JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    if (value === null) localStorage.removeItem(PREFIX + key);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  document.querySelector(".unsaved").hidden = !unsaved.size;
}

// A check's report, if all the code that it was about is still as it was.
function verdictOf(key) {
  const { output, edits = [] } = load(`verdict ${key}`) ?? {};
  return edits.every(([cell, code]) => load(`code ${cell}`) === code) ? output : undefined;
}

const verdictText = (key) => verdictOf(key)?.data["text/plain"];

// Now, and whenever another tab may have changed something.
function keepUpToDate(show) {
  show();
  addEventListener("storage", show);
  addEventListener("pageshow", show);
}

save("trial", null); // To warn before any work is done.
