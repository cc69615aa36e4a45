// The messages between the page and the Go code in web/internal/page.

/**
 * @typedef {object} Request
 * @property {"list" | "read" | "drop" | "generate" | "draw" | "solve" | "hint" | "download"} do
 * @property {string} [genre]
 * @property {string} [text]
 * @property {number[]} [marks] a value's number for each spot, or UNDECIDED
 * @property {string} [name] of the file that comes with the request
 * @property {number} [size]
 * @property {string} [difficulty]
 * @property {string} [format]
 */

/**
 * @typedef {object} Response
 * @property {string} [error]
 * @property {Genre[]} [genres]
 * @property {Puzzle} [board]
 * @property {string} [says]
 * @property {View[]} [views]
 * @property {number[]} [marks]
 * @property {string} [fileName]
 * @property {Uint8Array<ArrayBuffer>} file
 */

/** @typedef {{name: string, family: string, example: string, graded: boolean}} Genre */
/** @typedef {{genre: string, text: string, title: string, rules: string, spots: Spot[]}} Puzzle */
/** @typedef {{Name: string, Area: Area, Values: {Number: number, Words: string}[]}} Spot */
/** @typedef {{X: number, Y: number, Width: number, Height: number}} Area */
/** @typedef {{label: string, picture: string}} View */

export const UNDECIDED = -1;
