// Sends the moves of sliders and walks to controls.py, and shows what it draws.

// Unlike innerHTML, this lets the scripts of pictures and players run.
const fragment = (html) => document.createRange().createContextualFragment(html);

// Moves that are made while Python draws go together, as soon as it is done.
async function move(panel, name, value) {
  (panel.moves ??= []).push([name, value]);
  if (panel.ariaBusy) return;
  panel.ariaBusy = true;
  while (panel.moves.length) {
    const [old, next] = [panel.querySelector(".view > div"), document.createElement("div")];
    next.hidden = true; // Until it is painted, so that nothing flickers.
    old.after(next);
    const request = { panel: panel.id, moves: panel.moves.splice(0) };
    const { reason } = await ask(request, (html) => next.append(fragment(html)));
    await Promise.all([...next.querySelectorAll(".mazelab-still")].map((host) => host.mounted));
    next.append(reason ?? "");
    next.hidden = false;
    old.remove();
  }
  panel.ariaBusy = null;
}

function onPanels(type, selector, action) {
  addEventListener(type, (event) => {
    if (event.target.matches?.(selector)) action(event.target.closest(".panel"), event.target, event);
  });
}

onPanels("input", ".panel [name]", (panel, { name, type, value, checked, nextSibling }) => {
  if (type === "range") nextSibling.value = value;
  move(panel, name, type === "checkbox" ? checked : value);
});
onPanels("click", ".panel button", (panel, { name, value }) => move(panel, name, value));
onPanels("keydown", ".panel[tabindex], .panel[tabindex] *", (panel, target, event) => {
  if (event.key === "Escape") target.blur();
  if (event.ctrlKey || event.metaKey || event.altKey || !/^(Arrow.*|\w)$/.test(event.key)) return;
  event.preventDefault();
  move(panel, "key", event.key);
});
