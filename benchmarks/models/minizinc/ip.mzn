% Symbols 1 to 10 are the digits, and 11 is the dot.
include "regular_regexp.mzn";
include "count.mzn";
int: length;
array[int] of int: size;
array[int, int] of int: pieces;
set of int: Piece = index_set(size);

array[1..length] of var 1..11: x;
array[Piece] of var 1..length: start;

string: number = "([1-10] | [2-10] [1-10] | 2 [1-10] [1-10] | 3 [1-5] [1-10] | 3 6 [1-6])";
constraint regular(x, join(" 11 ", [number | i in 1..4]));
constraint forall(i in Piece, k in 1..size[i])(x[start[i] + k - 1] = pieces[i, k]);
constraint distinct([start[i] + k | i in Piece, k in 0..size[i] - 1]);
constraint forall(i, j in Piece where i < j /\ pieces[i, ..] = pieces[j, ..])(start[i] < start[j]);
constraint forall(v in 1..11)(count(x, v, sum(p in pieces)(p = v)));

solve :: int_search(x ++ start, input_order, indomain_min) satisfy;
