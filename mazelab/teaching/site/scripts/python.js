// Starts, asks and stops the worker, and says what it is doing.
const activity = document.querySelector(".activity");
const [doing, meter, stopButton] = activity.children;
const waiting = new Map(); // For the port of each request, the function that ends it.
const uploads = new Map(); // The reader's own files.
let downloaded, worker;

function say(text) {
  activity.hidden = !waiting.size;
  doing.textContent = text;
}

// Keeps a file in memory, so that Python can start again with no network.
async function download([name, address]) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      meter.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  const body = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return [name, await new Response(body).arrayBuffer()];
}

// Ends every request. The next one gets a new Python.
function stop(reason) {
  worker?.terminate();
  worker = null;
  for (const finish of waiting.values()) finish({ failed: true, reason });
}
stopButton.onclick = () => stop("Stopped.");

// Gives the reply of shell.py, and passes each piece of output to `show`.
function ask(request, show) {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    function finish(reply) {
      port1.close();
      waiting.delete(port1);
      say("Running…");
      resolve(reply);
    }
    waiting.set(port1, finish);
    port1.onmessage = ({ data: { started, html, reply, crash } }) => {
      if (started) say("Running…");
      if (html) show(html);
      if (reply) finish(reply);
      if (crash) stop(`Python crashed, perhaps from very deep recursion. You can continue. (${crash})`);
    };
    say(worker ? doing.textContent : "Loading Python…");
    downloaded ??= Promise.all(Object.entries(PYTHON_FILES).map(download));
    downloaded.then(
      (files) => {
        if (!waiting.has(port1)) return;
        meter.removeAttribute("value");
        const firstTime = worker ? {} : { files: Object.fromEntries(files) };
        // From a data: address it is a stranger to this site, and so is any page that it makes.
        worker ??= new Worker(`data:text/javascript,${encodeURIComponent(WORKER)}`, { type: "module" });
        worker.postMessage({ ...firstTime, uploads, request }, [port2]);
      },
      (error) => {
        downloaded = null;
        meter.value = 0;
        stop(`Python could not be loaded. Check your connection, or reload. (${error.message})`);
      },
    );
  });
}

function notice(text) {
  return Object.assign(document.createElement("div"), { className: "notice", textContent: text });
}

// Puts an editor in the place of an element.
function editorFor(element, code, onEdit, onRun) {
  const { EditorView, keymap } = Editor;
  const run = { key: "Shift-Enter", run: () => (onRun(), true) };
  const view = new EditorView({
    doc: code,
    extensions: [
      keymap.of([run, Editor.indentWithTab, ...Editor.defaultKeymap, ...Editor.historyKeymap]),
      [Editor.history(), Editor.lineNumbers(), Editor.indentOnInput(), Editor.indentUnit.of("    ")],
      [Editor.python(), Editor.syntaxHighlighting(Editor.classHighlighter)],
      EditorView.contentAttributes.of({ "aria-label": "Python. Shift+Enter runs. Esc, then Tab, leaves." }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (!docChanged || transactions[0].isUserEvent("replace")) return;
        onEdit();
        if (!worker && !waiting.size) ask({}); // It loads while the reader types.
      }),
    ],
  });
  // A reader who is only tabbing through the page should not indent its code.
  view.contentDOM.onfocus = () => view.setTabFocusMode(1e9);
  view.contentDOM.onclick = () => view.setTabFocusMode(false);
  element.replaceWith(view.dom);
  return {
    get: () => view.state.doc.toString(),
    set: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, userEvent: "replace" }),
  };
}
