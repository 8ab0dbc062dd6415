// A button that gives the whole screen to the live widget that it is in, to show it to a class.
function render({ el }) {
  const button = el.appendChild(document.createElement("button"));
  button.className = "jupyter-button widget-button";
  button.style.width = "auto";
  button.textContent = "full screen";
  button.onclick = () => {
    const widget = el.closest(".mazelab-widget");
    widget.style.setProperty("--enlarged", Math.min(screen.width / 760, screen.height / 428));
    if (document.fullscreenElement) document.exitFullscreen();
    else widget.requestFullscreen();
  };
  el.hidden = !document.fullscreenEnabled;
}

export default { render };
