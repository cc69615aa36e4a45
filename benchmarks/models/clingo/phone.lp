% A sign is a set of outcomes: 1 for less, 2 for equal and 4 for greater.
1 { x(I,0..9) } 1 :- I = 1..6.
barred(I,J,O) :- left(K,I), right(K,J), sign(K,S), O = (1;2;4), S & O = 0.
from(I,D) :- x(I,D).
from(I,D-1) :- from(I,D), D > 0.
:- barred(I,J,1), x(I,D), from(J,D+1).
:- barred(I,J,2), x(I,D), x(J,D).
:- barred(I,J,4), x(J,D), from(I,D+1).
