% A sign is a set of outcomes: 1 for less, 2 for equal and 4 for greater.
array[int] of int: left; array[int] of int: right; array[int] of int: sign;
array[1..6] of var 0..9: x;

constraint forall(k in index_set(sign))(let { var int: a = x[left[k]]; var int: b = x[right[k]] } in
  if sign[k] = 1 then a < b elseif sign[k] = 2 then a = b elseif sign[k] = 3 then a <= b
  elseif sign[k] = 4 then a > b elseif sign[k] = 5 then a != b else a >= b endif);

solve :: int_search(x, first_fail, indomain_min) satisfy;
