// Python, away from the page. A worker cannot reach the page or the reader's saved answers.
let python;

async function start(addresses) {
  const fetchFile = fetch; // Pyodide asks for its files by name, and the page has fetched them.
  self.fetch = (file, options) => fetchFile(addresses[String(file).split("/").pop()] ?? file, options);
  const { loadPyodide } = await import(addresses["pyodide.mjs"]);
  const { default: createPyodideModule } = await import(addresses["pyodide.asm.mjs"]);
  const pyodide = await loadPyodide({ indexURL: location.origin, createPyodideModule });
  for (const name of ["packages.zip", "course.zip"]) {
    pyodide.unpackArchive(await (await fetch(name)).arrayBuffer(), "zip", { extractDir: "/site" });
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

onmessage = async ({ data: { addresses, uploads, request }, ports: [port] }) => {
  try {
    const { handle, disk } = await (python ??= start(addresses));
    for (const [name, bytes] of uploads) disk.writeFile(name, bytes);
    port.postMessage({ started: true });
    const reply = handle(JSON.stringify(request), (html) => port.postMessage({ html }));
    port.postMessage({ reply: JSON.parse(reply) });
  } catch (error) {
    port.postMessage({ crash: String(error) });
  }
};
