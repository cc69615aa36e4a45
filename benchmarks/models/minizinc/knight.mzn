% A cycle over the graph of moves: x[a] is the node after a.
include "circuit.mzn";
int: nodes;
array[int, int] of int: moves;
array[int] of int: starts;

array[1..nodes] of var 1..nodes: x;
constraint forall(a in 1..nodes)(x[a] in if a in index_set(starts) then {b | b in moves[a, ..]}
  else {b | b in index_set(starts) where starts[b] > 0} endif);
constraint circuit(x) :: domain;

solve :: int_search(x, first_fail, indomain_min) satisfy;
