// A frame around the walk's picture that takes the keyboard and sends moves to the kernel.
function render({ model, el }) {
  const frame = document.createElement("div");
  frame.className = "mazelab-walk";
  frame.tabIndex = 0;
  frame.setAttribute("role", "application");
  frame.setAttribute("aria-label", "A maze to walk with the arrow keys");
  frame.style.cssText = "display:inline-block;padding:3px;cursor:pointer;outline-offset:-3px";
  frame.onfocus = () => (frame.style.outline = "3px solid #56b4e9");
  frame.onblur = () => (frame.style.outline = "none");
  // The whole widget takes the keys, buttons included. It can be found once the frame is shown.
  const shown = new ResizeObserver(() => {
    const widget = frame.closest(".mazelab-widget");
    if (!widget || !frame.isConnected) return;
    shown.disconnect();
    widget.tabIndex = -1;
    widget.style.outline = "none";
    widget.addEventListener("click", () => frame.focus({ preventScroll: true }));
    holdKeys(widget, ({ key }) => model.send({ key }));
  });
  shown.observe(frame);

  const image = frame.appendChild(document.createElement("img"));
  image.className = "mazelab-picture";
  image.alt = "The maze, with your place and your trail";
  image.style.cssText = "display:block;max-width:100%";
  const show = () => {
    URL.revokeObjectURL(image.src);
    image.src = URL.createObjectURL(new Blob([model.get("value")], { type: "image/png" }));
  };
  model.on("change:value", show);
  show();
  el.appendChild(frame);
}

export default { render };
