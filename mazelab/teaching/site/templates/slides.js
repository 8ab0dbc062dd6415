// Shares each section out among as many slides as it needs, by trying what fits.
const CODE_SIZES = [26, 25, 24, 23, 22, 21, 20]; // In pixels, on a screen of 1280×720.
const [ENLARGED, SHRUNK] = [1.1, 0.62]; // A picture needs this much of its size, or of the slide.
const ROWS = ".line, tbody tr, :is(ul, ol):not(li *) > li"; // Where a long part may be cut.

// Sets a layout, and gives 1 or more if it fits. More, the larger its picture is.
function score(slide, layout, size) {
  slide.className = `measured ${layout}`;
  slide.style.setProperty("--code", size);
  const pictures = slide.querySelectorAll(".picture, .player");
  const image = slide.querySelector(".picture img");
  const mayWrap = !layout && size === CODE_SIZES.at(-1);
  slide.classList.toggle("unwrapped", !mayWrap);
  const spills = (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
  const tooWide = [...slide.querySelectorAll("pre, .part:has(table)")].some(spills);
  if (pictures.length > 1 || spills(slide) || (tooWide && !mayWrap)) return 0;
  if (!image) return layout === "beside" ? 0 : 1;
  const scaleIn = (box) =>
    Math.min(box.clientWidth / image.naturalWidth, box.clientHeight / image.naturalHeight);
  return scaleIn(image) / Math.min(ENLARGED, SHRUNK * scaleIn(slide));
}

// Gives the slide its best layout and its largest code, and says whether it fits.
function arrange(slide) {
  const [below, beside] = ["", "beside"].map((layout) => score(slide, layout, CODE_SIZES.at(-1)));
  let layout = beside > below ? "beside" : "";
  const size = CODE_SIZES.find((each) => score(slide, layout, each) >= 1);
  const last = [...slide.querySelectorAll(".part")].at(-1);
  const isShort = last.offsetTop + last.offsetHeight < slide.clientHeight / 2;
  if (isShort && !slide.querySelector(".code, .output, .picture, .player")) {
    if (score(slide, "brief", size)) layout = "brief";
  }
  slide.className = layout;
  return Boolean(size);
}

// A part as two, or null if it has too few rows.
function halves(part) {
  for (const pre of part.querySelectorAll("pre:not(:has(.line))")) {
    const lines = pre.innerHTML.trimEnd().split("\n");
    pre.innerHTML = lines.map((line) => `<span class="line">${line}\n</span>`).join("");
  }
  part.querySelectorAll("ol > li:not([value])").forEach((item) => {
    item.value = item.parentNode.start + [...item.parentNode.children].indexOf(item);
  });
  const count = part.querySelectorAll(ROWS).length;
  if (count < 4 || part.matches(".picture, .player")) return null;
  return [true, false].map((isFirst) => {
    const half = part.cloneNode(true);
    half.querySelectorAll(ROWS).forEach((row, at) => at < count / 2 === isFirst || row.remove());
    return half;
  });
}

function layOut(deck) {
  let slide, heading;
  const isEmpty = () => !slide.querySelector(".part:not(.heading)");
  const begin = () => {
    slide = deck.appendChild(document.createElement("section"));
    slide.append(heading.cloneNode(true));
  };
  function add(parts) {
    slide.append(...parts);
    if (arrange(slide)) return true;
    for (const part of parts) part.remove();
    arrange(slide);
    return false;
  }
  function place(part) {
    if (add([part])) return;
    if (!isEmpty()) return begin(), place(part);
    const two = halves(part);
    if (two) return two.forEach(place);
    slide.append(part); // It will scroll.
    arrange(slide);
  }

  for (const section of [...deck.children]) {
    section.remove();
    const passages = [...section.children];
    heading = passages.shift();
    begin();
    for (const passage of passages) {
      const [notes, ...parts] = passage.children;
      const again = parts[0].matches(".again") && parts.shift();
      const joins = !isEmpty() && add(parts);
      if (!joins && !isEmpty()) begin();
      slide.append(notes);
      const hadPicture = slide.previousElementSibling?.querySelector(".picture, .player");
      if (!joins && !(again && hadPicture && add([again, ...parts]))) parts.forEach(place);
    }
  }
}
