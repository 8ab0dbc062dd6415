// In the playground's frame, Python is reached through the page.
function ask(request, show) {
  const { port1, port2 } = new MessageChannel();
  parent.postMessage(request, "*", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data: { html, reply } }) => (html ? show(html) : resolve(reply));
  });
}
