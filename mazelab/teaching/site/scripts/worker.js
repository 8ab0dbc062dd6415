// Python, away from the page. A worker cannot reach the page or the reader's saved answers.
let python;

// WebKit lets this worker read no Blob, so files come as bytes, and a module's address holds its text.
function load(bytes) {
  const text = new TextDecoder().decode(bytes);
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

async function start(files) {
  const fetchFile = fetch; // Pyodide asks for its files by name, and the page has fetched them.
  const headers = { "Content-Type": "application/wasm" }; // Only that file needs a type.
  self.fetch = async (address, options) => {
    const file = files[String(address).split("/").pop()];
    return file ? new Response(file, { headers }) : fetchFile(address, options);
  };
  const { loadPyodide } = await load(files["pyodide.mjs"]);
  const { default: createPyodideModule } = await load(files["pyodide.asm.mjs"]);
  const pyodide = await loadPyodide({ indexURL: "file:///", createPyodideModule });
  for (const name of ["packages.zip", "course.zip"]) {
    pyodide.unpackArchive(files[name], "zip", { extractDir: "/site" });
  }
  const handle = pyodide.runPython(START);
  return { handle, disk: pyodide.FS };
}

const START = `import os, sys
sys.path.insert(0, "/site")
os.makedirs("/site/course", exist_ok=True)
os.chdir("/site/course")
from mazelab.teaching.site.runner.shell import Shell
Shell().handle`;

onmessage = async ({ data: { files, uploads, request }, ports: [port] }) => {
  try {
    const { handle, disk } = await (python ??= start(files));
    for (const [name, bytes] of uploads) disk.writeFile(name, bytes);
    port.postMessage({ started: true });
    const reply = handle(JSON.stringify(request), (html) => port.postMessage({ html }));
    port.postMessage({ reply: JSON.parse(reply) });
  } catch (error) {
    port.postMessage({ crash: String(error) });
  }
};
