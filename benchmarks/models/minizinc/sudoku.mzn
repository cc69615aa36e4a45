int: side; int: boxheight; int: boxwidth;
set of int: N = 1..side;
array[N, N] of int: given;

array[N, N] of var N: cell = array2d(N, N, [if d > 0 then d else _ endif | d in given]);
array[int] of var int: x = array1d(cell);

constraint forall(i in N)(distinct(cell[i, ..]) /\ distinct(cell[.., i]));
constraint forall(r in 0..boxwidth - 1, c in 0..boxheight - 1)(
  distinct([cell[r * boxheight + i, c * boxwidth + j] | i in 1..boxheight, j in 1..boxwidth]));

solve :: int_search(x, dom_w_deg, indomain_min) satisfy;
