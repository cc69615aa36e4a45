% left(B,N): N matches are left for the first B blocks. Only choices that can be finished are grounded.
fits(0,0).
fits(B+1,N) :- fits(B,N), B < blocks.
fits(B,N+C) :- fits(B,N), cost(B,C), N+C <= matches.
:- not fits(blocks,matches).
:- matches = 0.

left(blocks,matches).
1 { take(B,N,K) : K = 0..N/C, fits(B-1,N-K*C) } 1 :- left(B,N), cost(B,C), N > 0.
left(B-1,N-K*C) :- take(B,N,K), cost(B,C).
x(B,K) :- take(B,_,K), K > 0.
