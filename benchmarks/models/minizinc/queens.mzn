int: width; int: height; int: queens;
array[1..width] of var bool2int(queens = width)..height: x; % a column's row, or 0

predicate once(array[int] of var bool: line) = sum(line) <= 1;

constraint if queens = width then
  forall(slope in -1..1)(all_different_offset([slope * c | c in 1..width], x))
else
  sum(c in 1..width)(x[c] > 0) = queens /\
  forall(slope in -1..1, line in 1 - width..width + height)(
    once([x[c] = line - slope * c | c in 1..width where line - slope * c in 1..height]))
endif;

% From the middle outwards.
array[int] of var int: order = sort_by(x, [abs(2 * c - width - 1) | c in 1..width]);
solve :: int_search(order, first_fail, indomain_median) satisfy;
