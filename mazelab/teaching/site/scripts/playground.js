// Code may come from anyone's link. So its output is shown only in a sandboxed frame, which cannot
// reach this page or the saved answers, and this page stores nothing: the address holds the code.
let frame = document.querySelector("iframe");
const examples = document.querySelector("select");
const linkedCode = () => new URLSearchParams(location.hash.slice(1)).get("code");
const editor = editorFor(document.querySelector(".highlight"), linkedCode() ?? examples[1].value, link, run);
const runButton = document.querySelector("#run");

function link() {
  history.replaceState(null, "", `#${new URLSearchParams({ code: editor.get() })}`);
}

async function run() {
  if (frame.ariaBusy) return;
  frame.ariaBusy = true;
  const code = editor.get();
  const pieces = [];
  const cells = [/^\s*%%watch/.test(code) ? code : `%%watch\n${code}`];
  const { reason } = await ask({ cells, always: [] }, (html) => pieces.push(html));
  if (reason) pieces.push(notice(reason).outerHTML);
  // A new frame, as Chromium can leave a reused one blank once it has been hidden.
  const old = frame;
  frame = Object.assign(old.cloneNode(), { srcdoc: FRAME + pieces.join(""), hidden: false, ariaBusy: null });
  old.replaceWith(frame);
  frame.scrollIntoView({ block: "nearest" });
}

// Sliders in the frame ask through this page. They can move a control, and run no other code.
onmessage = async ({ source, data: { panel, moves }, ports: [port] }) => {
  if (source !== frame.contentWindow) return;
  const reply = await ask({ panel: String(panel), moves }, (html) => port.postMessage({ html }));
  port.postMessage({ reply });
};
onhashchange = () => {
  editor.set(linkedCode() ?? editor.get());
  frame.hidden = true;
};
runButton.onclick = run;
examples.onchange = () => (location.hash = new URLSearchParams({ code: examples.value })); // Back undoes it.
document.querySelector("#share").onclick = () => {
  link();
  const box = document.querySelector("#link");
  Object.assign(box, { value: location.href, hidden: false }).select();
  navigator.clipboard?.writeText(box.value);
};
