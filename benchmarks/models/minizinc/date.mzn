% Every year has a beautiful date, so two years are enough. The search meets the earliest first.
int: day; int: month; int: year;
var 1..31: d; var 1..12: m; var year..year + 1: y;
array[int] of var int: x = [d, m, y];

constraint 372 * y + 31 * m + d >= 372 * year + 31 * month + day;
constraint d <= [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][m];
constraint forall(k in dom(y) where k mod 4 != 0 \/ k mod 100 = 0 /\ k mod 400 != 0)(y != k \/ m != 2 \/ d != 29);

function array[int] of var int: digits(var int: v, int: n) =
  [[k div pow(10, n - i) mod 10 | k in lb(v)..ub(v)][v - lb(v) + 1] | i in 1..n];
predicate beautiful(array[int] of var int: s) = let { int: n = length(s) } in
  forall(i in 1..n div 2)(s[i] = s[n + 1 - i]) \/
  exists(t in 1..n div 2 where n mod t = 0)(forall(i in 1..n - t)(s[i] = s[i + t]));
constraint exists(a, b in 1..2, c in {2, 4, 5} where c < 5 \/ year >= 9999)(
  (a = 2 \/ d < 10) /\ (b = 2 \/ m < 10) /\ (c = 2 \/ (c = 5 <-> y > 9999)) /\
  beautiful(digits(d, a) ++ digits(m, b) ++ digits(y, c)));

solve :: int_search([y, m, d], input_order, indomain_min) satisfy;
