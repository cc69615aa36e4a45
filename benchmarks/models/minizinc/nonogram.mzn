% One automaton for each line, and a search that turns to where it has failed.
include "regular_regexp.mzn";
int: height; int: width;
array[int, int] of int: rows;
array[int, int] of int: columns;

array[1..height, 1..width] of var 1..2: cell;
array[int] of var int: x = array1d(cell);

predicate obeys(array[int] of var int: line, array[int] of int: clue) =
  regular(line, "2* " ++ join(" 2+ ", ["1{\(n)}" | n in clue where n > 0]) ++ " 2*");
constraint forall(r in 1..height)(obeys(cell[r, ..], rows[r, ..]));
constraint forall(c in 1..width)(obeys(cell[.., c], columns[c, ..]));

solve :: int_search(x, dom_w_deg, indomain_max) satisfy;
