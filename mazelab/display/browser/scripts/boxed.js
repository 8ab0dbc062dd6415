// The player as a widget in a box, where Python can read and set its step.
async function render({ model, el }) {
  const [heading, host] = [make("div"), make("div")];
  heading.innerHTML = model.get("heading");
  el.style.width = "100%";
  el.append(heading, host);
  const goTo = await mount(host, model.get("film"), model.get("step"), (step) => {
    model.set("step", step);
    model.save_changes();
  });
  model.on("change:step", () => goTo(model.get("step")));
}

export default { render };
