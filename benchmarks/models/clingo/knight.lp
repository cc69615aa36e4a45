% A cycle over the graph of moves: x(A,B) says that B follows A.
node(1..nodes).
arc(A,B) :- moves(A,_,B).
arc(nodes,B) :- starts(B,_).
1 { x(A,B) : arc(A,B) } 1 :- node(A).
:- node(B), not 1 { x(A,B) : arc(A,B) } 1.
:- x(A,B), x(B,A), A < B, nodes > 2.
reached(1).
reached(B) :- reached(A), x(A,B).
:- node(A), not reached(A).
