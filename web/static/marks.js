/** A player's marks, with undo. */
export class Marks {
  /** @type {number[][]} */
  #past = [];
  /** @type {number[][]} */
  #future = [];

  /**
   * @param {number[]} values
   * @param {() => void} changed
   */
  constructor(values, changed) {
    this.values = values;
    this.changed = changed;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {number[]} values */
  replace(values) {
    this.#past.push(this.values);
    this.#future = [];
    this.values = values;
    this.changed();
  }

  /**
   * @param {number} spot
   * @param {number} value
   * @param {boolean} sameStroke whether to be undone along with the change before
   */
  set(spot, value, sameStroke = false) {
    if (this.values[spot] === value) return;
    const values = this.values.map((old, i) => (i === spot ? value : old));
    if (sameStroke) this.values = this.#past.pop() ?? this.values;
    this.replace(values);
  }

  undo() {
    this.#move(this.#past, this.#future);
  }

  redo() {
    this.#move(this.#future, this.#past);
  }

  /**
   * @param {number[][]} from
   * @param {number[][]} to
   */
  #move(from, to) {
    const values = from.pop();
    if (!values) return;
    to.push(this.values);
    this.values = values;
    this.changed();
  }
}
