% flags: --heuristic=Domain
% With a margin below and to its right a ship is a rectangle, and rectangles must not overlap.
shape(L,1,L; L,L,1) :- fleet(L,_).
blocked(H,W,R-(0..H-1),C-(0..W-1)) :- shape(_,H,W), miss(R,C,_).
berth(L,H,W,R,C) :- shape(L,H,W), R = 1..side-H+1, C = 1..side-W+1, not blocked(H,W,R,C).
N { ship(H,W,R,C) : berth(L,H,W,R,C) } N :- fleet(L,N).

covers(R+(0..H),C+(0..W),ship(H,W,R,C)) :- berth(_,H,W,R,C).
:- R = 1..side+1, C = 1..side+1, 2 { ship(H,W,A,B) : covers(R,C,ship(H,W,A,B)) }.
:- #sum { N*2*(L+1),L : fleet(L,N) } > (side+1)**2.

x((R+(0..H-1)-1)*side+C+(0..W-1),1) :- ship(H,W,R,C).

% Pack from one corner, the long ships first.
#heuristic ship(H,W,R,C) : berth(L,H,W,R,C). [(L*side-R)*side-C+side+1,init]
#heuristic ship(H,W,R,C) : berth(L,H,W,R,C). [1,sign]
