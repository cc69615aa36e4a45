% flags: --configuration=jumpy
% One cardinality constraint for each line, over squares that are sorted into lines beforehand.
column(1..width). row(1..height).
rising(C-R,C,R) :- column(C), row(R).
falling(C+R,C,R) :- column(C), row(R).

queens/width { x(C,R) : row(R) } 1 :- column(C).
:- row(R), not queens/height { x(C,R) : column(C) } 1.
:- D = 2-height..width-2, 2 { x(C,R) : rising(D,C,R) }.
:- D = 3..width+height-1, 2 { x(C,R) : falling(D,C,R) }.
:- queens != width, queens != height, not queens { x(C,R) } queens.
