% flags: --opt-strategy=usc --configuration=jumpy
% Euler: jumps form one capture when they hang together, and only its two ends have odd degree.
jump(1..jumps).
touches(J,A) :- ends(J,_,A).
{ x(J,1) : jump(J) }.
1 { start(A) : black(A,_) } 1.
x(jumps+1,A) :- start(A).
:- start(A), black(B,_), A != B, touches(J,B), x(J,1).

odd(A) :- A = 1..squares, N = (1;3;5), N = #count { J : x(J,1), touches(J,A); start : start(A) }.
:- 2 { odd(A) }.
reached(A) :- start(A).
reached(B) :- reached(A), touches(J,A), touches(J,B), x(J,1).
:- x(J,1), jump(J), ends(J,1,A), not reached(A).
:- not 1 { x(J,1) : jump(J) }.
:~ jump(J), not x(J,1). [1,J]
