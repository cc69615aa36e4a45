% flags: --configuration=jumpy
% A cycle over the graph of moves: x(A,B) says that B follows A.
node(1..nodes).
arc(A,B) :- moves(A,_,B).
arc(nodes,B) :- starts(B,_).
1 { x(A,B) : arc(A,B) } 1 :- node(A).
:- node(B), not 1 { x(A,B) : arc(A,B) } 1.
:- x(A,B), x(B,A), A < B, nodes > 2.
% Without the arc into node 1, no cycle is left.
#edge (A,B) : x(A,B), B != 1.
