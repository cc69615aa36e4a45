% Each score is one sum over the key, in which a yes counts 1 and a no counts -1.
{ x(1..questions,1) }.
wanted(P,T) :- total(P,T).
wanted(P,0) :- P = 1..pupils, not total(P,_).
:- wanted(P,T), #sum { A,Q : sheets(P,Q,A), x(Q,1) } != T.
