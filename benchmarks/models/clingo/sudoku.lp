% flags: --configuration=jumpy
% Exact cover, grounded over just the candidates that the givens leave.
index(1..side).
house(R,C,row(R);R,C,column(C);R,C,box((R-1)/boxheight,(C-1)/boxwidth)) :- index(R), index(C).
taken(H,D) :- given(R,C,D), house(R,C,H).
:- taken(H,D), 2 { given(R,C,D) : house(R,C,H) }.

open(R,C) :- index(R), index(C), not given(R,C,_).
candidate((R-1)*side+C,D,row(R),column(C),B) :- open(R,C), house(R,C,B), B = box(_,_), index(D),
    not taken(row(R),D), not taken(column(C),D), not taken(B,D).
place(H,D,I) :- candidate(I,D,H,_,_).
place(H,D,I) :- candidate(I,D,_,H,_).
place(H,D,I) :- candidate(I,D,_,_,H).

1 { x(I,D) : candidate(I,D,_,_,_) } 1 :- open(R,C), I = (R-1)*side+C.
house(H) :- house(_,_,H).
:- house(H), index(D), not taken(H,D), not 1 { x(I,D) : place(H,D,I) } 1.
