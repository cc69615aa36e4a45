% Each score is one sum over the key, in which a yes counts 1 and a no counts -1.
int: pupils; int: questions;
array[int, int] of int: sheets;
array[int] of int: total;
array[1..questions] of var 0..1: x;

constraint forall(p in 1..pupils)(int_lin_eq([sheets[p, q] | q in 1..questions], x, total[p]));

solve :: int_search(x, input_order, indomain_min) satisfy;
