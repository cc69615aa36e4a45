% Letters are 1 to 26, and 0 pads a short name. The bounds come with 1 added to each.
1 { x(I,0..26) } 1 :- I = 1..length.
:- x(1,0).
:- x(I,0), I < length, not x(I+1,0).

% A name must leave each bound on the right side.
low(1). high(1).
low(I+1) :- low(I), after(I,V), x(I,V-1).
high(I+1) :- high(I), before(I,V), x(I,V-1).
:- low(I), after(I,V), x(I,0..V-2).
:- high(I), before(I,V), x(I,V..26).
:- low(length+1).
:- high(length+1).
