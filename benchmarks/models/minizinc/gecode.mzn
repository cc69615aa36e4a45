% Goes before every model. It calls Gecode's propagators by their own names, since
% some packagings of MiniZinc quietly put weak decompositions in their place.
predicate all_different_offset(array[int] of int: offsets, array[int] of var int: values);
predicate array_int_lt(array[int] of var int: earlier, array[int] of var int: later);
predicate distinct(array[int] of var int: values) = all_different_offset([0 | v in values], values) :: domain;

