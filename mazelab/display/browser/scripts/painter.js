// Paints the shapes that film.py sends. It knows nothing of mazes.

// Which of some things show at a moment. They come in order of birth.
function showing({ born, lasts }, moment) {
  const found = [];
  for (let at = 0; at < born.length && born[at] <= moment; at++) {
    if (!lasts[at] || moment < born[at] + lasts[at]) found.push(at);
  }
  return found;
}

function paintShapes(pen, layer, shown, { scale, left, top, zoom }) {
  const width = layer.stroke && Math.max(1, Math.round(layer.stroke * zoom));
  const half = (width % 2) / 2; // A sharp line of odd width runs through the middle of pixels.
  const snap = layer.crisp ? (at) => Math.round(at) + half : (at) => at;
  // Round ends take twice as long to paint, and on a thin line nobody can see them.
  const lineCap = layer.crisp ? "square" : width > 2 ? "round" : "butt";
  Object.assign(pen, { lineWidth: width, lineCap, lineJoin: "round" });
  pen.beginPath(); // One path for all, or smoothed shapes that touch would show their seams.
  for (const at of shown) {
    const form = layer.forms[layer.form[at]];
    for (let point = 0; point < form.length; point += 2) {
      const x = snap(left + scale * (layer.x[at] + form[point]));
      const y = snap(top + scale * (layer.y[at] + form[point + 1]));
      if (point) pen.lineTo(x, y);
      else pen.moveTo(x, y);
    }
  }
  if (width) pen.stroke();
  else pen.fill();
}

function paintWords(pen, layer, shown, { scale, left, top }) {
  const font = (size) => `${size}px "DejaVu Sans", Verdana, sans-serif`;
  pen.textAlign = "center";
  pen.font = font(100);
  const sizes = shown.map((at) => {
    const [word, room] = layer.forms[layer.form[at]];
    return scale * Math.min(layer.font, (100 * room) / pen.measureText(word).width);
  });
  shown.forEach((at, index) => {
    pen.font = font(sizes[index]);
    const y = top + scale * layer.y[at] + 0.36 * sizes[index];
    pen.fillText(layer.forms[layer.form[at]][0], left + scale * layer.x[at], y);
  });
}

// Gives a function that paints a layer. A large one that never changes is painted once, and kept.
function layerPainter(layer) {
  const paint = (pen, moment, view) => {
    pen.fillStyle = pen.strokeStyle = layer.color;
    (layer.font ? paintWords : paintShapes)(pen, layer, showing(layer, moment), view);
  };
  if (layer.born.length < 200 || layer.born.some(Boolean) || layer.lasts.some(Boolean)) return paint;
  const kept = make("canvas", { width: 0 });
  return (pen, moment, view) => {
    const { width, height } = pen.canvas;
    if (kept.width !== width || kept.height !== height) {
      paint(Object.assign(kept, { width, height }).getContext("2d"), moment, view);
    }
    pen.drawImage(kept, 0, 0);
  };
}

// Gives a function that paints a grid of coloured squares.
async function rasterPainter({ colors, levels, columns, box: [west, east, south, north] }) {
  const bytes = new Uint8ClampedArray(4 * levels.length);
  levels.forEach((level, at) => bytes.set(colors[level], 4 * at));
  const image = await createImageBitmap(new ImageData(bytes, columns));
  return (pen, moment, { scale, left, top }) => {
    const [width, height] = [scale * (east - west), scale * (south - north)];
    pen.imageSmoothingEnabled = columns > width;
    pen.drawImage(image, left + scale * west, top + scale * north, width, height);
  };
}

// Gives a function that paints a moment of the run, as large as the canvas allows, and says where.
async function painter(canvas, run, paper) {
  const rasters = await Promise.all(run.rasters.map(rasterPainter));
  const usual = run.layers.map(layerPainter);
  const unlabelled = usual.filter((_, at) => !run.layers[at].isLabel);
  const frontier = usual.filter((_, at) => run.layers[at].isFrontier);
  // The labels of a variable that the reader chooses take the place of the usual ones.
  const chosen = (run.choices ?? []).map(([, more]) => [...unlabelled, ...more.map(layerPainter)]);
  const pen = canvas.getContext("2d");
  return (moment) => {
    const scale = Math.min(canvas.width / run.size[0], canvas.height / run.size[1]);
    const [width, height] = run.size.map((side) => side * scale);
    const [x, y] = [(canvas.width - width) / 2, (canvas.height - height) / 2];
    const [left, top] = [x - scale * run.corner[0], y - scale * run.corner[1]];
    pen.fillStyle = paper;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    const layers = [...rasters, ...(run.chosen ? chosen[run.chosen - 1] : usual)];
    const view = { scale, left, top, zoom: width / run.pixels };
    for (const paint of layers) {
      if (!(run.hidesFrontier && frontier.includes(paint))) paint(pen, moment, view);
    }
    return view;
  };
}

async function unpacked(address) {
  const bytes = Uint8Array.from(atob(address.split(",")[1]), (letter) => letter.charCodeAt(0));
  const zipped = new Blob([bytes]).stream();
  const text = await new Response(zipped.pipeThrough(new DecompressionStream("gzip"))).text();
  return JSON.parse(text, (_, value) => {
    let sum = 0;
    return value?.differences?.map((difference) => (sum += difference)) ?? value;
  });
}
