% With a margin below and to its right a ship is a rectangle, and rectangles must not overlap.
int: side;
array[int] of int: fleet;
array[int, int] of int: miss;
set of int: N = 1..side;
set of int: Length = index_set(fleet);

function int: high(int: l, int: down) = 1 + down * (l - 1);
function int: wide(int: l, int: down) = l + 1 - high(l, down);
test free(int: l, int: d, int: r, int: c) =
  fleet[l] > 0 /\ d < l /\ r + high(l, d) <= side + 1 /\ c + wide(l, d) <= side + 1 /\
  sum(i in r..min(side, r + high(l, d) - 1), j in c..min(side, c + wide(l, d) - 1))(miss[i, j]) = 0;

array[Length, 0..1, N, N] of var 0..1: ship =
  array4d(Length, 0..1, N, N, [if free(l, d, r, c) then _ else 0 endif | l in Length, d in 0..1, r, c in N]);
function var int: over(int: r, int: c, int: margin) = sum(l in Length, d in 0..1,
  i in max(1, r + 1 - margin - high(l, d))..min(r, side), j in max(1, c + 1 - margin - wide(l, d))..min(c, side))(ship[l, d, i, j]);

array[int] of var 0..1: used = [over(r, c, 1) | r, c in 1..side + 1];
array[int] of var 0..1: x = [over(r, c, 0) | r, c in N];
constraint forall(l in Length)(sum(ship[l, .., .., ..]) = fleet[l]);
constraint sum(used) = sum(l in Length)(2 * (l + 1) * fleet[l]);

% Pack from one corner, the long ships first.
solve :: int_search([ship[l, d, r, c] | l in reverse(Length), r, c in N, d in 0..1], input_order, indomain_max) satisfy;
