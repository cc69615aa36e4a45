% from(L,J,P): run J of line L starts at P or later. No clause has over three literals.
line(row(1..height),width; column(1..width),height).
run(row(I),J,N) :- rows(I,J,N).
run(column(I),J,N) :- columns(I,J,N).
earliest(L,1,1) :- line(L,_).
earliest(L,J+1,E+N+1) :- earliest(L,J,E), run(L,J,N).
slack(L,Size+2-E) :- line(L,Size), earliest(L,J,E), not run(L,J,_).
:- slack(L,S), S < 0.

{ x(1..width*height,1) }.
% Position P of line L is cell O+P*T.
cells(row(I),(I-1)*width,1) :- I = 1..height.
cells(column(I),I-width,width) :- I = 1..width.
span(L,J,N,E,S,O,T) :- run(L,J,N), earliest(L,J,E), slack(L,S), S >= 0, cells(L,O,T).

from(L,J,E-N+1..E) :- span(L,J,N,E,_,_,_).
{ from(L,J,E+1..E+S) } :- span(L,J,_,E,S,_,_).
:- span(L,J,_,E,S,_,_), P = E+2..E+S, from(L,J,P), not from(L,J,P-1).
:- span(L,J,N,E,S,_,_), run(L,J+1,_), P = E+1..E+S, from(L,J,P), not from(L,J+1,P+N+1).

% Cells are filled under a run, and empty before the first, between two and after the last.
:- span(L,J,N,E,S,O,T), P = E..E+S+N-1, from(L,J,P-N+1), not from(L,J,P+1), not x(O+P*T,1).
:- span(L,1,_,_,S,O,T), P = 1..S, from(L,1,P+1), x(O+P*T,1).
:- span(L,J,N,E,S,O,T), run(L,J+1,_), P = E+N..E+N+S, not from(L,J,P-N+1), from(L,J+1,P+1), x(O+P*T,1).
:- span(L,J,N,E,S,O,T), not run(L,J+1,_), P = E+N..E+N+S-1, not from(L,J,P-N+1), x(O+P*T,1).
:- line(L,Size), not run(L,1,_), cells(L,O,T), P = 1..Size, x(O+P*T,1).
