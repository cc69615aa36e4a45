% A matching, chosen from the smaller side. One who misses out takes a dummy of its own.
int: captions; int: longest;
array[int, int] of int: position;

array[int] of int: letter = [l | l in 1..26 where sum(position[.., l]) > 0];
bool: few = captions <= length(letter);
int: choosers = min(captions, length(letter));
int: choices = max(captions, length(letter));
function int: at(int: a, int: b) = if few then position[a, letter[b]] else position[b, letter[a]] endif;

array[1..choosers] of var 1..choices + choosers: pick;
constraint forall(a in 1..choosers)(pick[a] in {b | b in 1..choices where at(a, b) > 0} union {choices + a});
constraint distinct(pick);
array[int] of var int: cost =
  [([at(a, b) | b in 1..choices] ++ [choosers * longest + 1 | b in 1..choosers])[pick[a]] | a in 1..choosers];

array[int] of int: x :: output_only = [sum(a in 1..choosers)(
  if few /\ a = i /\ fix(pick[a]) <= choices then letter[fix(pick[a])]
  elseif not few /\ fix(pick[a]) = i then letter[a] else 0 endif) | i in 1..captions];

solve :: seq_search([int_search(cost, dom_w_deg, indomain_min), int_search(pick, first_fail, indomain_min)])
  minimize sum(cost);
