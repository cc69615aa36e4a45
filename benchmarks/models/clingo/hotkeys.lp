% flags: --opt-strategy=usc
% A matching. Its misses are counted on the smaller side, where there is no pigeonhole to prove.
caption(I) :- position(I,_,_).
letter(L) :- position(_,L,_).
{ x(I,L) : position(I,L,_) } 1 :- caption(I).
:- letter(L), 2 { x(I,L) : position(I,L,_) }.

few :- captions <= #count { L : letter(L) }.
cost(I,P) :- few, x(I,L), position(I,L,P).
cost(L,P) :- not few, x(I,L), position(I,L,P).
chooser(I) :- few, caption(I).
chooser(L) :- not few, letter(L).
within(S,P) :- cost(S,P).
within(S,P+1) :- within(S,P), P < longest.
:~ chooser(S), not within(S,longest). [1@2,S]
:~ chooser(S), P = 1..longest-1, not within(S,P). [1@1,S,P]
