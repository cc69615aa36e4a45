// Finds the spots that a tap, a drag or an arrow key means. All lengths are in cells.

/** @import {Area, Spot} from "./protocol.js" */
/** @typedef {{x: number, y: number}} Point */

/** @param {Area} area */
const middle = (area) => ({ x: area.X + area.Width / 2, y: area.Y + area.Height / 2 });

/**
 * @param {Point} a
 * @param {Point} b
 */
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * Returns the indices of the spots that are at a finite distance, the nearest first.
 * @param {Spot[]} spots
 * @param {(area: Area) => number} distance
 */
function nearest(spots, distance) {
  const distances = spots.map((spot) => distance(spot.Area));
  return [...distances.keys()].filter((i) => distances[i] < Infinity).sort((a, b) => distances[a] - distances[b]);
}

/**
 * Returns the spot at a point, or -1. A line is thinner than a finger, so a near miss counts.
 * @param {Spot[]} spots
 * @param {Point} point
 */
export function spotAt(spots, point) {
  /** @param {number} least the width and height that a smaller spot is given */
  const under = (least) =>
    nearest(spots, (area) => {
      const { x, y } = middle(area);
      const inside = 2 * Math.abs(x - point.x) <= Math.max(area.Width, least) && 2 * Math.abs(y - point.y) <= Math.max(area.Height, least);
      return inside ? apart({ x, y }, point) : Infinity;
    });
  return under(0)[0] ?? under(0.8)[0] ?? -1;
}

/**
 * Returns the spots whose middles lie along the way between two points, in order.
 * To touch their areas is not enough, since a line's overlaps those of the lines that cross it.
 * @param {Spot[]} spots
 * @param {Point} from
 * @param {Point} to
 */
export function spotsAlong(spots, from, to) {
  const [right, down] = [to.x - from.x, to.y - from.y];
  return nearest(spots, (area) => {
    const at = middle(area);
    const ahead = ((at.x - from.x) * right + (at.y - from.y) * down) / (right ** 2 + down ** 2 || 1);
    const part = Math.min(Math.max(ahead, 0), 1);
    const aside = apart(at, { x: from.x + part * right, y: from.y + part * down });
    return aside < Math.max(Math.min(area.Width, area.Height), 0.5) / 2 ? apart(at, from) : Infinity;
  });
}

/**
 * Returns the next spot in a direction, or the same one if there is none.
 * @param {Spot[]} spots
 * @param {number} index
 * @param {number} right
 * @param {number} down
 */
export function spotBeside(spots, index, right, down) {
  const from = middle(spots[index].Area);
  const beyond = nearest(spots, (area) => {
    const [x, y] = [middle(area).x - from.x, middle(area).y - from.y];
    const [ahead, aside] = [x * right + y * down, Math.abs(x * down + y * right)];
    const detour = aside < 1 ? aside / 2 : 10 * aside; // half a cell aside lie the edges that cross
    return ahead > 0.1 ? ahead + detour : Infinity;
  });
  return beyond[0] ?? index;
}
