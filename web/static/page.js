// Ties the controls, the board and the address to the Go library.

/** @import {Genre, Puzzle, Request, Response, View} from "./protocol.js" */
import { Board } from "./board.js";
import { download, element, toggleButton } from "./dom.js";
import { Library } from "./library.js";
import { Marks } from "./marks.js";
import { UNDECIDED } from "./protocol.js";

// Drawing has a worker of its own, so that a long search never holds it up.
const artist = new Library();
const solver = new Library();
const board = new Board();

const text = element("text", HTMLTextAreaElement);
const genre = element("genre", HTMLSelectElement);
const difficulty = element("difficulty", HTMLSelectElement);
const size = element("size", HTMLInputElement);
const says = element("says", HTMLElement);
const views = element("views", HTMLElement);
const working = element("working", HTMLElement);

const MAX_FILE_BYTES = 32 << 20;

/** Ends work whose result nobody wants any more. */
const OUTDATED = new Error();

/** @type {Genre[]} */
let genres = [];
/** @type {Puzzle | undefined} */
let puzzle;
let marks = new Marks([], () => {});

/** Counts the pictures that were asked for, so that a late one never hides a newer one. */
let pictures = 0;

/** @param {string} id */
const button = (id) => element(id, HTMLButtonElement);

/** @param {Request["do"]} action */
const onPuzzle = (action) => ({ do: action, genre: puzzle?.genre, text: puzzle?.text, marks: marks.values });

/** @param {string | Error} message */
function say(message) {
  if (message === OUTDATED) return;
  says.textContent = message instanceof Error ? message.message : message;
  says.classList.toggle("error", message instanceof Error);
}

/** @param {View[]} all */
function show(all, chosen = 0) {
  pictures++;
  board.show(all[chosen].picture);
  const tabs = all.map((view, i) => toggleButton(view.label, () => show(all, i), i === chosen));
  views.replaceChildren(...(all[0].label ? [...tabs, toggleButton("My marks", redraw, false)] : []));
}

async function redraw() {
  const turn = ++pictures;
  await new Promise(requestAnimationFrame); // a fast drag makes many marks to a frame
  if (turn !== pictures) return;
  const response = await artist.ask(onPuzzle("draw"));
  if (turn === pictures && response.views) show(response.views);
}

function noteMarks() {
  sessionStorage.setItem("marks", JSON.stringify({ address: location.hash, values: marks.values }));
  button("undo").disabled = !marks.canUndo;
  button("redo").disabled = !marks.canRedo;
}

/** @param {boolean} allowed */
function allowPlay(allowed) {
  element("play", HTMLFieldSetElement).disabled = !allowed;
  element("paper", HTMLElement).inert = !allowed; // a fieldset disables only its controls
}

/**
 * Shows a puzzle that was just read.
 * @param {Response} response
 * @param {unknown} saved marks from before a reload
 */
function open(response, saved = undefined) {
  if (!response.board || !response.views) return;
  puzzle = response.board;
  if (text.value !== puzzle.text) text.value = puzzle.text;
  genre.value = puzzle.genre;
  offerDifficulty();
  element("title", HTMLElement).textContent = puzzle.title || puzzle.genre;
  element("rules", HTMLElement).textContent = puzzle.rules;
  const restored = Array.isArray(saved) && saved.length === puzzle.spots.length;
  marks = new Marks(restored ? saved : puzzle.spots.map(() => UNDECIDED), () => {
    noteMarks();
    say("");
    redraw().catch(say);
  });
  history.replaceState(null, "", `#${new URLSearchParams({ genre: puzzle.genre, puzzle: puzzle.text })}`);
  noteMarks();
  board.open(puzzle.spots, marks);
  show(response.views);
  say(response.says ?? "");
  allowPlay(true);
  if (restored) redraw().catch(say);
}

/** @param {unknown} saved */
async function read(saved = undefined) {
  solver.stop(OUTDATED);
  const typed = text.value;
  try {
    const response = await artist.ask({ do: "read", genre: genre.value, text: typed });
    if (typed === text.value) open(response, saved);
  } catch (error) {
    if (typed !== text.value) return;
    allowPlay(false);
    say(typed.trim() ? /** @type {Error} */ (error) : "Paste a link or a puzzle.");
  }
}

/**
 * Does what may take long, with a clock and a Stop button.
 * @param {Request} request
 * @param {(response: Response) => void} then
 * @param {Uint8Array} [file]
 */
function work(request, then, file) {
  solver.stop(OUTDATED);
  const start = performance.now();
  const clock = setInterval(() => {
    working.hidden = false;
    element("clock", HTMLElement).textContent = `Working for ${((performance.now() - start) / 1000).toFixed(1)} s`;
  }, 200);
  solver.ask(request, file).then(then, say).finally(() => {
    clearInterval(clock);
    working.hidden = true;
  });
}

/** @param {Response} response */
function report(response) {
  if (response.marks) marks.replace(response.marks);
  if (response.views) show(response.views);
  say(response.says ?? "");
}

function hint() {
  const asked = marks.values;
  work(onPuzzle("hint"), (response) => (asked === marks.values ? report(response) : hint()));
}

/** @param {File | undefined} file */
async function drop(file) {
  if (!file) return;
  if (file.size > MAX_FILE_BYTES) return say(new Error(`${file.name} is over the limit of ${MAX_FILE_BYTES >> 20} MiB`));
  work({ do: "drop", genre: genre.value, name: file.name, size: Number(size.value) }, open, new Uint8Array(await file.arrayBuffer()));
}

function offerDifficulty() {
  difficulty.disabled = !genres[genre.selectedIndex].graded;
  if (difficulty.disabled) difficulty.value = "";
}

function openExample() {
  text.value = genres[genre.selectedIndex].example;
  return read();
}

function openAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const named = genres.find(({ name }) => name === address.get("genre"));
  if (named) genre.value = named.name;
  text.value = address.get("puzzle") ?? "";
  const saved = JSON.parse(sessionStorage.getItem("marks") ?? "{}");
  return text.value ? read(saved.address === location.hash ? saved.values : undefined) : openExample();
}

/** @param {Genre[]} all */
function listGenres(all) {
  const families = [...new Set(all.map(({ family }) => family))];
  genres = families.flatMap((name) => all.filter(({ family }) => family === name));
  for (const label of families) {
    const group = Object.assign(document.createElement("optgroup"), { label });
    group.append(...genres.filter(({ family }) => family === label).map(({ name }) => new Option(name)));
    genre.append(group);
  }
}

text.oninput = () => read();
genre.onchange = () => {
  offerDifficulty();
  return says.classList.contains("error") && text.value !== puzzle?.text ? read() : openExample();
};
button("example").onclick = openExample;
button("generate").onclick = () =>
  work({ do: "generate", genre: genre.value, size: Number(size.value), difficulty: difficulty.value }, open);
button("solve").onclick = () => work(onPuzzle("solve"), report);
button("hint").onclick = hint;
button("stop").onclick = () => solver.stop(new Error("Stopped, so the verdict is unknown."));
button("undo").onclick = () => marks.undo();
button("redo").onclick = () => marks.redo();
button("clear").onclick = () => marks.replace(marks.values.map(() => UNDECIDED));
for (const each of element("downloads", HTMLElement).querySelectorAll("button")) {
  each.onclick = () => work({ ...onPuzzle("download"), format: each.value }, ({ fileName = "", file }) => download(fileName, file));
}
const picker = element("file", HTMLInputElement);
button("pick").onclick = () => picker.click();
picker.onchange = () => drop(picker.files?.[0]).then(() => (picker.value = ""));
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  drop(event.dataTransfer.files[0]);
};
document.onpaste = (event) => {
  if (event.clipboardData?.files.length) return drop(event.clipboardData.files[0]);
  if (event.target === text || event.target === size) return;
  text.value = event.clipboardData?.getData("text") ?? "";
  return read();
};
document.onkeydown = (event) => {
  if (event.target === text || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  if (event.shiftKey) marks.redo();
  else marks.undo();
};
window.onhashchange = openAddress;

artist.ask({ do: "list" }).then((response) => {
  listGenres(response.genres ?? []);
  return openAddress();
}, say);
