% Every year has a beautiful date, so two years are enough.
1 { x(1,1..31) } 1. 1 { x(2,1..12) } 1. 1 { x(3,year..year+1) } 1.
:- x(1,31), x(2,(2;4;6;9;11)).
:- x(1,30), x(2,2).
:- x(1,29), x(2,2), x(3,Y), Y\4 != 0.
:- x(1,29), x(2,2), x(3,Y), Y\100 = 0, Y\400 != 0.
:- x(3,year), x(2,1..month-1).
:- x(3,year), x(2,month), x(1,1..day-1).

1 { width(F,1..2) } 1 :- F = 1..2.
:- width(F,1), x(F,V), V > 9.
1 { width(3,2); width(3,4) : Y < 10000; width(3,5) : Y >= 10000 } 1 :- x(3,Y).
upto(0,0).
upto(F,P+W) :- upto(F-1,P), width(F,W).
digit(P-K,V/10**K\10) :- x(F,V), upto(F,P), width(F,W), K = 0..W-1.

1 { mirror(N); period(N,T) : T = 1..N/2, N\T = 0 } 1 :- upto(3,N).
same(P,N+1-P) :- mirror(N), P = 1..N/2.
same(P,P+T) :- period(N,T), P = 1..N-T.
:- same(P,Q), digit(P,D), not digit(Q,D).
:~ x(F,V). [V@F,F]
