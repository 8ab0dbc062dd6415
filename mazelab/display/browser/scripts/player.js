// The player's controls. Until it is ready, or if it cannot run, the still in `host` shows.
async function mount(host, address, firstStep, onStep = () => {}) {
  const film = await unpacked(address);
  const { steps, panel, runs, colors } = film;
  const last = steps.length - 1;
  const momentOf = (step) => Math.max(0, steps.findLastIndex((each) => each <= step));
  const isStill = !last && !panel;
  const plays = host.closest("[data-plays]")?.dataset.plays; // Unasked: "once" or "again".
  let moment = momentOf(firstStep);
  let playing = null; // While it plays: the request for the next frame.

  function button(label, name, action) {
    const element = make("button", { type: "button", title: name, "aria-label": name }, label);
    element.onclick = action;
    return element;
  }
  const play = button("", "", toggle);
  const rates = { slow: 2, medium: 8, fast: Math.max(16, last / 16) }; // In moments a second.
  const options = Object.keys(rates).map((name) => make("option", {}, name));
  const speed = make("select", { "aria-label": "Speed", title: "How fast it plays" }, ...options);
  speed.value = film.quiz ? "medium" : "fast";
  const slider = make("input", { type: "range", max: last, "aria-label": "Step" });
  slider.oninput = () => stopAt(slider.valueAsNumber);
  const readout = make("span", { style: `min-width:${2 * number(steps[last]).length + 2}ch` });
  const unit = film.thinned || !panel ? "step" : "line";
  const steppers = [
    panel && button("« change", "Back to the last change in the picture (↑)", () => skip(-1)),
    button(`‹ ${unit}`, `Back one ${unit} (←)`, () => stopAt(moment - 1)),
    button(`${unit} ›`, `Forward one ${unit} (→)`, () => stopAt(moment + 1)),
    panel && button("change »", "On to the next change in the picture (↓)", () => skip(1)),
  ];
  const fill = button("", "Full screen (F)", fillScreen);
  fill.className = "fill-screen";
  fill.hidden = !document.fullscreenEnabled;

  const drawn = runs.filter((run) => run.layers);
  const pictures = await Promise.all(drawn.map((run) => picture(run, colors.paper, last && !panel)));
  const [beside, notes, showPanel] = panel ? sidePanel(panel, runs[0]) : [[], [], () => {}];
  // Where the code and the variables fill the panel, the notes on the picture stand under both.
  const side = panel && make("div", { class: "panel" }, ...(beside.length ? beside : notes));
  const chooser = runs[0].choices?.length && labelChooser(runs[0], () => show(moment));
  const widest = Math.max(...drawn.map((run) => run.pixels));
  const rows = Math.ceil(runs.length / film.columns);
  const paper = make(
    "div",
    { class: "paper", style: `--columns:${film.columns};--rows:${rows};--widest:${widest}px` },
    film.title && make("div", { class: "title" }, film.title),
    make("div", { class: "pictures" }, ...pictures.map(([figure]) => figure)),
    legend(film.legend),
  );
  for (const [name, color] of Object.entries(colors)) paper.style.setProperty(`--${name}`, color);
  const quiz =
    film.quiz &&
    quizBox(film.quiz, runs[0], paper.querySelector("canvas"), {
      show: () => show(moment),
      play: () => (stopAt(moment), toggle()),
      rewind: () => stopAt(last),
    });
  const end = () => Math.min(last, quiz?.limit() ?? last); // Nothing goes past an open question.
  const spoken = make("div", { class: "spoken", role: "status" });
  const label = `Player of ${film.title || runs.map((run) => run.name).join(", ")}. Space plays, and the arrow keys step.`;
  const timeline = make("div", { class: "timeline" }, play, speed, slider, readout);
  const root = make(
    "div",
    { class: "mazelab-player", ...(isStill || { tabindex: 0, role: "group", "aria-label": label }) },
    last && make("div", { class: "controls" }, timeline, make("div", {}, ...steppers, fill)),
    film.thinned && make("div", { class: "warning" }, film.thinned),
    panel?.error && make("div", { class: "warning" }, panel.error),
    quiz?.box,
    make("div", { class: drawn.length ? "body" : "body bare" }, drawn.length && paper, side),
    beside.length && make("div", { class: "notes" }, chooser, ...notes),
    spoken,
  );

  function show(wanted) {
    moment = Math.max(0, Math.min(end(), wanted));
    slider.value = moment;
    readout.textContent = `${number(steps[moment])} / ${number(steps[last])}`;
    const place = `Step ${number(steps[moment])} of ${number(steps[last])}`;
    slider.setAttribute("aria-valuetext", place);
    play.className = playing ? "pause" : "play";
    play.ariaLabel = play.title = `${playing ? "Pause" : "Play"} (Space)`;
    quiz?.prepare(moment);
    const [view] = pictures.map(([, showPicture]) => showPicture(moment));
    const asking = quiz?.mark(view);
    showPanel(moment);
    const lit = root.querySelector("[aria-current]")?.textContent.trim() ?? "";
    const said = root.querySelector(".sentence")?.textContent ?? "";
    if (!playing && !isStill) spoken.textContent = asking || `${place}. ${lit} ${said}`.trim();
  }

  function stopAt(wanted) {
    cancelAnimationFrame(playing);
    playing = null;
    show(wanted);
    onStep(steps[moment]);
  }

  function toggle() {
    if (playing) return stopAt(moment);
    let position = moment === last ? 0 : moment;
    let before;
    const frame = (now) => {
      // A hidden tab gets no frames, and should not leap ahead when it comes back.
      position += (rates[speed.value] * Math.min(now - (before ?? now), 200)) / 1000;
      before = now;
      if (position > last + 2 * rates[speed.value]) position = 0; // After a rest at the end.
      const isOver = position >= end() && plays !== "again";
      if (isOver || !host.isConnected) return stopAt(Math.floor(position));
      playing = requestAnimationFrame(frame);
      if (Math.floor(position) === moment) return;
      show(Math.floor(position));
      onStep(steps[moment]);
    };
    playing = requestAnimationFrame(frame);
    show(position);
  }

  function skip(way) {
    if (!panel) return stopAt(moment + way);
    const { stops } = panel;
    const next = way > 0 ? stops.find((at) => at > moment) : stops.findLast((at) => at < moment);
    stopAt(next ?? moment);
  }

  function fillScreen() {
    if (root.matches(":fullscreen")) document.exitFullscreen();
    else if (document.fullscreenEnabled) root.requestFullscreen();
  }

  const onSlide = Boolean(host.closest("[data-mazelab-slides]"));
  const fit = () => root.classList.toggle("filling", onSlide || root.matches(":fullscreen"));
  root.addEventListener("fullscreenchange", fit);
  fit();

  const keys = {
    " ": toggle,
    ArrowLeft: () => stopAt(moment - 1),
    ArrowRight: () => stopAt(moment + 1),
    ArrowUp: () => skip(-1),
    ArrowDown: () => skip(1),
    Home: () => stopAt(0),
    End: () => stopAt(last),
    f: fillScreen,
    F: fillScreen,
  };
  holdKeys(root, ({ key }) => quiz?.press(key) || keys[key]?.());
  // After a click on a button, Space should play, and not press that button again.
  root.addEventListener("click", ({ detail, target }) => {
    if (detail && target.closest("button")) root.focus({ preventScroll: true });
  });

  // A shadow root hides the still, and keeps out the page's styles and MathJax.
  host.attachShadow({ mode: "open" }).append(make("style", {}, STYLE), root);
  const resized = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      target.width = Math.round(contentRect.width * devicePixelRatio) || target.width;
      target.height = Math.round(contentRect.height * devicePixelRatio) || target.height;
    }
    root.classList.toggle("stacked", Boolean(side) && side.offsetTop > paper.offsetTop);
    show(moment);
  });
  for (const canvas of root.querySelectorAll("canvas")) resized.observe(canvas);
  show(moment);
  if (plays) matchMedia("(prefers-reduced-motion)").matches ? show(last) : toggle();
  if (host.parentElement?.matches("[data-mazelab-page]")) root.focus({ preventScroll: true });
  return (step) => step === steps[moment] || stopAt(momentOf(step));
}
