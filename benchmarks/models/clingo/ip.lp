% flags: --project
% Symbols 1 to 10 are the digits, and 11 is the dot.
position(1..length).
1 { at(I,1..length-N+1) } 1 :- size(I,N).
:- position(P), not 1 { at(I,S) : size(I,N), S = P-N+1..P } 1.
x(S+K-1,V) :- at(I,S), pieces(I,K,V).
:- position(P), 2 { x(P,V) }.
:- #count { I,K : pieces(I,K,11) } != 3.

% Equal pieces keep their order.
differ(I,J) :- pieces(I,K,V), size(J,_), not pieces(J,K,V).
twin(I,J) :- size(I,N), size(J,N), I < J, not differ(I,J).
:- twin(I,J), at(I,S), at(J,1..S).

dot(0; length+1).
dot(P) :- x(P,11).
:- dot(P), dot(P+1).
:- position(P), not dot(P), not dot(P+1), not dot(P+2), not dot(P+3).
:- dot(P), x(P+1,1), not dot(P+2).
long(P) :- position(P), not dot(P), not dot(P+1), not dot(P+2).
:- long(P), x(P,4..10).
:- long(P), x(P,3), x(P+1,7..10).
:- long(P), x(P,3), x(P+1,6), x(P+2,7..10).
