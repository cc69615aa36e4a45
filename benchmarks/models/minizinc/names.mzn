% Letters are 1 to 26, and 0 pads a short name. The bounds come with 1 added to each.
int: length;
array[int] of int: after; array[int] of int: before;
array[1..length] of var 0..26: x;

constraint forall(i in 2..length)(x[i - 1] = 0 -> x[i] = 0);
constraint array_int_lt([v - 1 | v in after], x) /\ array_int_lt(x, [v - 1 | v in before]);

solve :: int_search(x, input_order, indomain_min) satisfy;
