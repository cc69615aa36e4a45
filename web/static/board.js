// Shows the Go code's pictures, and turns the mouse, touch and keys into marks.

/** @import {Area, Spot} from "./protocol.js" */
/** @import {Marks} from "./marks.js" */
import { element, toggleButton } from "./dom.js";
import { UNDECIDED } from "./protocol.js";

/** SVG units to a cell. */
const UNIT = 100;

/** The most values that a click runs through. A spot with more is selected first. */
const FEW_VALUES = 3;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Area} area */
const middle = (area) => ({ x: area.X + area.Width / 2, y: area.Y + area.Height / 2 });

/** @param {Spot} spot */
const sort = (spot) => spot.Values.map((value) => value.Words).join();

export class Board {
  #frame = element("board", HTMLElement);
  #palette = element("palette", HTMLElement);
  #cursor = document.createElementNS("http://www.w3.org/2000/svg", "rect");
  /** @type {Spot[]} */
  #spots = [];
  /** @type {Marks | undefined} */
  #marks;
  #selected = -1;
  /** @type {{value: number, sort: string} | undefined} what a drag paints */
  #stroke;
  #typed = { digits: "", at: 0 };

  constructor() {
    this.#cursor.classList.add("cursor");
    this.#frame.onpointerdown = (event) => this.#press(event);
    this.#frame.onpointermove = (event) => this.#drag(event);
    this.#frame.oncontextmenu = (event) => event.preventDefault();
    this.#frame.onkeydown = (event) => this.#key(event);
  }

  /**
   * @param {Spot[]} spots
   * @param {Marks} marks
   */
  open(spots, marks) {
    this.#spots = spots;
    this.#marks = marks;
    this.#select(-1);
  }

  /** @param {string} svg */
  show(svg) {
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    const [, , width, height] = (picture.getAttribute("viewBox") ?? "").split(" ").map(Number);
    picture.querySelector("title")?.remove();
    picture.append(this.#cursor);
    this.#frame.style.setProperty("--columns", String(width / UNIT));
    this.#frame.style.setProperty("--rows", String(height / UNIT));
    this.#frame.replaceChildren(picture);
    this.#select(this.#selected);
  }

  /** @param {number} index */
  #select(index) {
    this.#selected = index;
    const spot = this.#spots[index];
    const { X = 0, Y = 0, Width = 0, Height = 0 } = spot?.Area ?? {};
    for (const [name, length] of Object.entries({ x: X, y: Y, width: Width, height: Height })) {
      this.#cursor.setAttribute(name, String(length * UNIT));
    }
    const values = spot ? [...spot.Values, { Number: UNDECIDED, Words: "undecided" }] : [];
    const buttons = values.map(({ Number: value, Words: words }) =>
      toggleButton(words, () => this.#marks?.set(index, value), this.#marks?.values[index] === value),
    );
    this.#palette.replaceChildren(spot?.Name ?? "Click or drag on the board, or use the arrow keys and the space bar.", ...buttons);
  }

  /**
   * Of the spots under the pointer, returns the one whose middle is nearest, or -1.
   * @param {PointerEvent} event
   * @param {(spot: Spot) => boolean} wanted
   */
  #spotAt(event, wanted = () => true) {
    const toPicture = this.#frame.querySelector("svg")?.getScreenCTM()?.inverse();
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
    const [x, y] = [point.x / UNIT, point.y / UNIT];
    return this.#nearest((spot) => {
      const [across, down] = [Math.abs(middle(spot.Area).x - x), Math.abs(middle(spot.Area).y - y)];
      const under = across <= spot.Area.Width / 2 && down <= spot.Area.Height / 2;
      return under && wanted(spot) ? Math.hypot(across, down) : Infinity;
    });
  }

  /** @param {(spot: Spot) => number} distance */
  #nearest(distance) {
    let [best, least] = [-1, Infinity];
    this.#spots.forEach((spot, i) => {
      if (distance(spot) < least) [best, least] = [i, distance(spot)];
    });
    return best;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const index = this.#spotAt(event);
    const spot = this.#spots[index];
    const again = index === this.#selected;
    this.#select(index);
    this.#stroke = undefined;
    if (!spot || (spot.Values.length > FEW_VALUES && !again)) return;
    this.#stroke = { value: this.#cycle(event.button === 0 ? 1 : -1), sort: sort(spot) };
    this.#frame.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const stroke = this.#stroke;
    if (!stroke || event.buttons === 0) return;
    const index = this.#spotAt(event, (spot) => sort(spot) === stroke.sort);
    if (index >= 0) this.#marks?.set(index, stroke.value, true);
  }

  /**
   * Moves the selected spot on to its next value, or back, and returns that.
   * @param {number} step
   */
  #cycle(step) {
    const ring = [UNDECIDED, ...this.#spots[this.#selected].Values.map((value) => value.Number)];
    const at = ring.indexOf(this.#marks?.values[this.#selected] ?? UNDECIDED);
    const value = ring[(at + step + ring.length) % ring.length];
    this.#marks?.set(this.#selected, value);
    return value;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) this.#move(...ARROWS[event.key]);
    else if (this.#selected < 0) return;
    else if (event.key === " " || event.key === "Enter") this.#cycle(event.shiftKey ? -1 : 1);
    else if (event.key === "Backspace" || event.key === "Delete") this.#marks?.set(this.#selected, UNDECIDED);
    else if (/^\d$/.test(event.key)) this.#type(event.key, event.timeStamp);
    else return;
    event.preventDefault();
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  #move(right, down) {
    const current = this.#spots[this.#selected];
    const from = current && middle(current.Area);
    const next = this.#nearest((spot) => {
      if (!from) return 0;
      const [x, y] = [middle(spot.Area).x - from.x, middle(spot.Area).y - from.y];
      const [ahead, aside] = [x * right + y * down, Math.abs(x * down + y * right)];
      const detour = aside < 1 ? aside / 2 : 10 * aside; // half a cell aside lie the edges that cross
      return ahead > 0.1 ? ahead + detour : Infinity;
    });
    if (next >= 0) this.#select(next);
    this.#cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * Two digits in quick succession make one number, if the spot can hold it.
   * @param {string} digit
   * @param {number} at
   */
  #type(digit, at) {
    const tries = at - this.#typed.at < 700 ? [this.#typed.digits + digit, digit] : [digit];
    const digits = tries.find((text) => this.#spots[this.#selected].Values.some((value) => value.Number === Number(text)));
    this.#typed = { digits: digits ?? "", at };
    if (digits) this.#marks?.set(this.#selected, Number(digits));
  }
}
