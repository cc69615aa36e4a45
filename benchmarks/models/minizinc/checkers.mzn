% Euler: jumps form one capture when they hang together, and only its two ends have odd degree.
int: jumps; int: squares;
array[int, int] of int: ends;
array[int] of int: black;
array[int] of set of int: around = [{j | j in 1..jumps where ends[j, 1] = a \/ ends[j, 2] = a} | a in 1..squares];

array[1..jumps] of var bool: taken;
var {a | a in 1..squares where black[a] > 0}: start;
var 1..squares: finish;
array[int] of var int: x = [bool2int(t) | t in taken] ++ [start];

constraint forall(a in 1..squares)(if card(around[a]) = 0 then start != a /\ finish != a
  else xorall([taken[j] | j in around[a]] ++ [start = a, finish = a, true]) endif);
constraint forall(a in 1..squares where black[a] > 0, j in around[a])(taken[j] -> start = a);

% A square's depth is its distance from the start. One that is cut off has the greatest.
array[1..squares] of var 0..squares: depth;
constraint forall(a in 1..squares)(depth[a] = if card(around[a]) = 0 then 0 else min([squares * (start != a)] ++
  [max(depth[ends[j, 1] + ends[j, 2] - a] + 1, squares * (not taken[j])) | j in around[a]]) endif);
constraint forall(j in 1..jumps)(taken[j] -> depth[ends[j, 1]] < squares);

% A square of odd degree that is not an end loses a jump.
var 1..jumps: captured = sum(taken);
constraint 2 * captured <= sum(a in 1..squares)(if card(around[a]) mod 2 = 0 then card(around[a])
  else card(around[a]) - 1 + (start = a) + (finish = a) endif);

solve :: seq_search([int_search([start], input_order, indomain_min), bool_search(taken, dom_w_deg, indomain_max)])
  maximize captured;
