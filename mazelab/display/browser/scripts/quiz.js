// Asks the questions that quiz/questions.py sends. `player` has `show`, `play` and `rewind`.
function quizBox({ names, spots, radius, questions }, run, canvas, player) {
  const [RIGHT, WRONG, CURSOR] = ["#009e73", "#d55e00", "#0072b2"];
  const middles = spots.map((points) => points[Math.floor(points.length / 2)]);
  const question = make("b", { class: "question" });
  const reply = make("div", { class: "reply", role: "status" });
  const button = make("button", { type: "button" });
  const box = make("div", { class: "quiz" }, make("div", {}, question, reply), button);
  let [asked, score, clicked, isMissed] = [0, 0, new Set(), false];
  let [isOpen, cursor, view] = [false, -1, null];

  function say(verdict, text) {
    reply.replaceChildren(make("span", { class: verdict }, { right: "✓ ", wrong: "✗ " }[verdict]), text);
  }

  function pick(target) {
    if (!isOpen || target < 0) return;
    const { right, replies, clicks } = questions[asked];
    const isRight = right.includes(target);
    clicked.add(target);
    isMissed ||= !isRight;
    const left = clicks - right.filter((each) => clicked.has(each)).length;
    const more = isRight && left ? ` Click ${left} more.` : "";
    say(isRight ? "right" : "wrong", replies[target] + more);
    if (left) player.show();
    else moveOn();
  }

  function moveOn() {
    if (!isMissed) score++;
    reply.prepend(`Question ${asked + 1}: `); // It stays in sight while the next is asked.
    [asked, clicked, isMissed] = [asked + 1, new Set(), false];
    player.play();
  }

  button.onclick = () => {
    if (asked === questions.length) {
      [asked, score] = [0, 0];
      say("", "");
      return player.rewind();
    }
    const right = questions[asked].right.map((at) => names[at]);
    say("", `${right.length > 1 ? "The right answers were" : "The answer was"} ${right.join(", ")}.`);
    isMissed = true;
    moveOn();
  };

  function under({ offsetX, offsetY }) {
    const zoom = canvas.width / canvas.clientWidth;
    const x = (offsetX * zoom - view.left) / view.scale;
    const y = (offsetY * zoom - view.top) / view.scale;
    const away = spots.map((points) => Math.min(...points.map((p) => Math.hypot(p[0] - x, p[1] - y))));
    const least = Math.min(...away);
    return least < 1.6 * radius ? away.indexOf(least) : -1;
  }

  function moveCursor(target) {
    if (target === cursor) return;
    cursor = target;
    player.show();
  }
  canvas.onclick = (event) => pick(under(event));
  canvas.onpointermove = (event) => isOpen && moveCursor(under(event));
  canvas.onpointerleave = () => isOpen && moveCursor(-1);

  // The nearest target in that direction, where to be off to the side counts double.
  function nextTo([dx, dy]) {
    if (cursor < 0) return 0;
    const away = middles.map(([x, y]) => {
      const [east, south] = [x - middles[cursor][0], y - middles[cursor][1]];
      const [ahead, aside] = [east * dx + south * dy, Math.abs(east * dy - south * dx)];
      return ahead > 0 ? ahead + 2 * aside : Infinity;
    });
    const least = Math.min(...away);
    return least < Infinity ? away.indexOf(least) : cursor;
  }

  // Gives whether it has used the key. N and P go through every target, however they lie.
  function press(key) {
    const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key];
    const turn = { n: 1, p: names.length - 1 }[key.toLowerCase()];
    if (!isOpen || !(way || turn || key === "Enter")) return false;
    if (key === "Enter") pick(cursor);
    else moveCursor(way ? nextTo(way) : cursor < 0 ? 0 : (cursor + turn) % names.length);
    return true;
  }

  function ring(target, color, dashes = []) {
    const pen = canvas.getContext("2d");
    const x = view.left + view.scale * middles[target][0];
    const y = view.top + view.scale * middles[target][1];
    const size = view.scale * radius;
    pen.save();
    Object.assign(pen, { strokeStyle: color, lineWidth: Math.max(2, size / 6) });
    pen.setLineDash(dashes.map((share) => share * size));
    pen.beginPath();
    pen.arc(x, y, size, 0, 2 * Math.PI);
    if (color === WRONG) pen.lineTo(x - size, y); // Struck through, so that it is not by colour alone.
    pen.stroke();
    pen.restore();
  }

  // Before the picture is painted.
  function prepare(moment) {
    const now = questions[asked];
    isOpen = moment === now?.moment;
    // The frontier would give the answer away. After a wrong one, it helps.
    const hides = isOpen && !isMissed;
    box.parentElement.classList.toggle("asking", hides);
    run.hidesFrontier = hides && now.hidesFrontier;
    canvas.style.cursor = isOpen ? "pointer" : "";
    button.textContent = now ? "Show me" : "Start again";
    button.disabled = Boolean(now) && !isOpen;
    const place = `${asked + 1} of ${questions.length}`;
    if (isOpen) question.textContent = `Question ${place}. ${now.text}`;
    else if (now) question.textContent = `The run plays on to question ${place}.`;
    else question.textContent = `Score: ${score} of ${questions.length} right at the first try.`;
  }

  // After it is painted. Gives what a screen reader should be told.
  function mark(painted) {
    view = painted;
    if (!isOpen) return asked === questions.length && question.textContent;
    for (const each of clicked) ring(each, questions[asked].right.includes(each) ? RIGHT : WRONG);
    if (cursor >= 0) ring(cursor, CURSOR, [0.4, 0.3]);
    return cursor < 0 ? question.textContent : `${names[cursor]}. ${question.textContent}`;
  }

  say("", "Click the picture, or use the arrow keys and Enter.");
  return { box, press, prepare, mark, limit: () => questions[asked]?.moment ?? Infinity };
}
