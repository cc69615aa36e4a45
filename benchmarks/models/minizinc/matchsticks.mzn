int: matches; int: blocks;
array[int] of int: cost;
array[1..blocks] of var 0..matches: x;

constraint sum(b in 1..blocks)(cost[b] * x[b]) = matches /\ matches > 0;

% The large blocks first, so that the small ones make up the rest.
solve :: int_search(reverse(x), input_order, indomain_min) satisfy;
