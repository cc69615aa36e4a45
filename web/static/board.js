// Shows the Go code's pictures, and turns the mouse, touch and keys into marks.

/** @import {Point} from "./geometry.js" */
/** @import {Spot} from "./protocol.js" */
/** @import {Marks} from "./marks.js" */
import { element, toggleButton } from "./dom.js";
import { apart, spotAt, spotBeside, spotsAlong } from "./geometry.js";
import { UNDECIDED } from "./protocol.js";

/** SVG units to a cell. */
const UNIT = 100;

/** The most values that a click runs through. A spot with more is selected first. */
const FEW_VALUES = 3;

/** How far a pointer may slip, in cells, before a tap becomes a drag. */
const SLIP = 0.25;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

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
  /**
   * A press that is still held: where it has come to, which way it runs through the
   * values, and what it paints once it has met a spot.
   * @type {{at: Point, step: number, paint?: {value: number, sort: string}} | undefined}
   */
  #stroke;
  #typed = { digits: "", at: 0 };

  constructor() {
    this.#cursor.classList.add("cursor");
    this.#frame.onpointerdown = (event) => this.#press(event);
    this.#frame.onpointermove = (event) => this.#drag(event);
    this.#frame.onpointerup = () => this.#release();
    this.#frame.onpointercancel = () => (this.#stroke = undefined);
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

  /** @param {PointerEvent} event */
  #pointAt(event) {
    const toPicture = this.#frame.querySelector("svg")?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
    return { x: x / UNIT, y: y / UNIT };
  }

  /**
   * Marks nothing yet: a second finger would make it a pinch, and a drag from where
   * lines meet has still to show which it means.
   * @param {PointerEvent} event
   */
  #press(event) {
    this.#stroke = event.isPrimary ? { at: this.#pointAt(event), step: event.button === 0 ? 1 : -1 } : undefined;
    this.#frame.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const stroke = this.#stroke;
    if (!stroke) return;
    const to = this.#pointAt(event);
    if (!stroke.paint && apart(stroke.at, to) < SLIP) return;
    for (const index of spotsAlong(this.#spots, stroke.at, to)) {
      stroke.paint ??= this.#tap(index, stroke.step);
      if (!stroke.paint) {
        this.#stroke = undefined;
        return;
      }
      if (sort(this.#spots[index]) === stroke.paint.sort) this.#marks?.set(index, stroke.paint.value, true);
    }
    stroke.at = to;
  }

  #release() {
    const stroke = this.#stroke;
    this.#stroke = undefined;
    if (stroke && !stroke.paint) this.#tap(spotAt(this.#spots, stroke.at), stroke.step);
  }

  /**
   * Selects a spot. If that also marks it, returns what a drag from it paints.
   * @param {number} index
   * @param {number} step
   */
  #tap(index, step) {
    const spot = this.#spots[index];
    const again = index === this.#selected;
    this.#select(index);
    if (!spot || (spot.Values.length > FEW_VALUES && !again)) return undefined;
    return { value: this.#cycle(step), sort: sort(spot) };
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
    if (this.#spots.length === 0) return;
    this.#select(this.#selected < 0 ? 0 : spotBeside(this.#spots, this.#selected, right, down));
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
