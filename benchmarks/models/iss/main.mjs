// Solves a sudoku in the typed form with the Interactive Sudoku Solver.
// Arguments: its checkout, the most solutions to list, and the side.
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';

const [home, limit, side] = [process.argv[2], Number(process.argv[3]), Number(process.argv[4])];
Object.assign(globalThis, { self: globalThis, VERSION_PARAM: '' });
const { SimpleSolver } = await import(pathToFileURL(`${home}/js/sandbox/simple_solver.js`));

/** @typedef {[number, number]} Place */
/** @typedef {(numbers: number[], places: Place[]) => Array<string|number>} Rule */

/** @type {(place: Place) => string} */
const cell = ([row, column]) => `R${row.toString(17)}C${column.toString(17)}`;

/** @type {(name: string, usual?: number) => Rule} */
const plain = (name, usual) => (numbers, places) =>
  [name, ...(usual === undefined ? [] : [numbers[0] ?? usual]), ...places.map(cell)];

/** @type {(name: string) => Rule} */
const outside = (name) => ([number], [[row, column]]) => {
  const onColumn = row === 0 || row > side;
  const far = Math.max(row, column) > side;
  return [name, onColumn ? `C${column}` : `R${row}`, ...(far ? ['', number] : [number])];
};

/** @type {(remainder: number) => Rule} */
const parity = (remainder) => (_, [place]) =>
  ['', [cell(place), ...Array.from({ length: side }, (_, i) => i + 1).filter((d) => d % 2 === remainder)].join('_')];

/** @type {Record<string, Rule>} */
const rules = {
  'diagonal+': () => ['Diagonal', 1],
  'diagonal-': () => ['Diagonal', -1],
  disjoint: plain('DisjointSets'),
  antiknight: plain('AntiKnight'),
  antiking: plain('AntiKing'),
  nonconsecutive: plain('AntiConsecutive'),
  'negative-xv': plain('StrictXV'),
  extraregion: plain('AllDifferent'),
  cage: plain('Cage', 0),
  quadruple: (digits, [corner]) => ['Quad', cell(corner), ...digits],
  candidates: (digits, [place]) => ['', [cell(place), ...digits].join('_')],
  odd: parity(1),
  even: parity(0),
  rowindexer: (_, [place]) => ['Indexing', 'R', cell(place)],
  columnindexer: (_, [place]) => ['Indexing', 'C', cell(place)],
  difference: plain('WhiteDot'),
  ratio: plain('BlackDot'),
  x: plain('X'),
  v: plain('V'),
  littlekiller: ([total], [from, first]) => ['LittleKiller', total, cell(namingEnd(from, first))],
  sandwich: ([total], places) => ['Sandwich', total, outside('')([total], places)[1]],
  xsum: outside('XSum'),
  skyscraper: outside('Skyscraper'),
  arrow: ([bulb], places) => [...(bulb ? ['PillArrow', bulb] : ['Arrow']), ...places.map(cell)],
  doublearrow: plain('DoubleArrow'),
  thermo: plain('Thermo'),
  palindrome: plain('Palindrome'),
  between: plain('Between'),
  lockout: plain('Lockout', side >> 1),
  renban: plain('Renban'),
  whispers: plain('Whisper', (side + 1) >> 1),
  regionsum: plain('RegionSumLine'),
  entropic: plain('Entropic'),
  modular: plain('Modular', 3),
  zipper: plain('Zipper'),
};

/**
 * The peer names a diagonal by one of its two ends.
 * @type {(from: Place, first: Place) => Place}
 */
function namingEnd(from, [row, column]) {
  if (row - from[0] === column - from[1]) {
    const offset = row - column;
    return offset >= 0 ? [1 + offset, 1] : [side + offset, side];
  }
  const sum = row + column;
  return sum <= side + 1 ? [1, sum - 1] : [side, sum - side];
}

const lines = fs.readFileSync(0, 'utf8').trim().split('\n').map((line) => line.split(' '));
const constraints = [['Shape', `${side}x${side}`]];
lines.splice(0, side).flat().forEach((digit, i) => {
  if (digit !== '0') constraints.push(['', `${cell([1 + Math.floor(i / side), 1 + (i % side)])}_${digit}`]);
});
if (lines[0]?.[0] === 'regions') {
  const labels = lines.splice(0, 1 + side).slice(1).flat();
  constraints.push(['NoBoxes'], ['Jigsaw', labels.map((label) => Number(label).toString(17)).join('')]);
}
for (const [word, ...fields] of lines) {
  const places = fields.filter((f) => f[0] === 'r').map((f) => f.slice(1).split('c').map(Number));
  constraints.push(rules[word](fields.filter((f) => f[0] !== 'r').map(Number), places));
}
for (const solution of new SimpleSolver().solutions(constraints.map((c) => `.${c.join('~')}`).join(''), limit)) {
  console.log([...solution.getArray()].join(' '));
}
