// The words around the pictures. Text only ever becomes text nodes, so none can pass for HTML.

function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter(Boolean));
  return element;
}

const number = new Intl.NumberFormat("en").format;

function countsAt(run, moment, beforeEnding = " · ") {
  const counts = run.counts.map(([name, all]) => [`${name} `, make("b", {}, number(all[moment]))]);
  const spans = counts.map((count) => make("span", { class: "count" }, ...count));
  const line = spans.flatMap((span, at) => (at ? [" · ", span] : [span]));
  if (moment < run.endsAt) return line;
  return [...line, line.length ? beforeEnding : "", make("b", { class: "ending" }, run.ending)];
}

function legend(keys) {
  const items = keys.map(([label, shape, color, size]) => {
    const sample = make("i", { class: shape, style: `color:${color};--size:${size}` });
    return make("li", {}, sample, label);
  });
  return make("ul", { class: "legend", "aria-label": "Legend" }, ...items);
}

// Scrolls a box, and not the page, so that an element in it can be seen.
function reveal(box, element) {
  const above = element.offsetTop - box.scrollTop;
  if (above < 0 || above + element.offsetHeight > box.clientHeight) {
    box.scrollTop = element.offsetTop - Math.max(0, (box.clientHeight - element.offsetHeight) / 2);
  }
}

// Each of these gives an element, and a function that shows a moment in it.

function sourceBox({ sources, source, line }) {
  const box = make("div", { class: "source", role: "group", "aria-label": "Source" });
  const functions = sources.map((lines) =>
    // A long line wraps to a little more than its own indent.
    lines.map((text) => make("div", { style: `--hang:${text.search(/\S|$/) + 6}ch` }, text || " ")),
  );
  const show = (moment) => {
    const lines = functions[source[moment]];
    const lit = lines[line[moment]];
    if (!lit.parentNode) box.replaceChildren(...lines);
    box.querySelector("[aria-current]")?.removeAttribute("aria-current");
    lit.setAttribute("aria-current", "step");
    reveal(box, lit);
  };
  return [box, show];
}

function frontierBox(frontier) {
  const entries = make("div", { class: "entries" });
  const chips = (some) => some.flatMap((at) => [make("span", {}, frontier.texts[at]), " "]);
  const show = (moment) => {
    const all = showing(frontier, moment);
    const more = `… ${number(all.length - 8)} more … `;
    const few = all.length > 8 && [...chips(all.slice(0, 3)), more, ...chips(all.slice(-5))];
    entries.replaceChildren(...(few || (all.length ? chips(all) : ["empty"])));
  };
  return [make("div", {}, make("b", {}, frontier.name), `, ${frontier.order}`, entries), show];
}

// Gives what stands beside the picture, what stands under it, and a function that shows a moment.
function sidePanel({ code, values, frontier, roles }, run) {
  const counts = make("div", { class: "counts" });
  const beside = code ? [sourceBox(code), sentenceBox(values), variablesBox(values)] : [];
  const under = frontier ? [frontierBox(frontier)] : [];
  const said = roles.map((piece, at) => (at % 2 ? make("code", {}, piece) : piece));
  const notes = [counts, ...under.map(([box]) => box), make("div", { class: "roles" }, ...said)];
  const show = (moment) => {
    counts.replaceChildren(...countsAt(run, moment));
    for (const [, showBox] of [...beside, ...under].toReversed()) showBox(moment); // Some measure.
  };
  return [beside.map(([box]) => box), notes, show];
}

// Chooses a variable to label the picture with.
function labelChooser(run, changed) {
  const names = run.choices.map(([name]) => name);
  const options = ["(as found)", ...names].map((name) => make("option", {}, name));
  const chooser = make("select", { "aria-label": "Labels" }, ...options);
  chooser.onchange = () => {
    run.chosen = chooser.selectedIndex;
    changed();
  };
  return make("label", { class: "chooser" }, "Labels ", chooser);
}

function colorBar({ colors, words }) {
  const style = `border-image:linear-gradient(to right,${colors}) 1`;
  return make("div", { class: "bar", style }, ...words.map((word) => make("span", {}, word)));
}

async function picture(run, paper, captioned) {
  const canvas = make("canvas", { role: "img", style: `aspect-ratio:${run.size.join("/")}` });
  const caption = captioned && make("div", { class: "counts" });
  const paint = await painter(canvas, run, paper);
  const show = (moment) => {
    const counts = make("span", {}, ...countsAt(run, moment)).textContent;
    canvas.setAttribute("aria-label", `${run.name}: ${counts}`);
    if (caption) caption.replaceChildren(...countsAt(run, moment, " "));
    return paint(moment);
  };
  const frame = make("div", { class: "frame", style: `--width:${run.pixels}px` }, canvas);
  const below = run.bar ? colorBar(run.bar) : caption;
  return [make("figure", {}, make("figcaption", {}, run.name), frame, below), show];
}
