[M2] (life)
#R Spark
#G 7
1 0 0 1 0
1 0 0 2 0
2 0 0 1 2
3 0 0 3 0
4 0 0 4 0
5 0 0 5 0
6 0 6 0 0
#| @RULE Spark
#|
#| @TABLE
#| n_states:3
#| neighborhood:vonNeumann
#| symmetries:none
#| var a={0,1,2}
#| var b={0,1,2}
#| var c={0,1,2}
#| var d={0,1,2}
#| 1,a,b,c,d,2
#| 2,a,b,c,d,0
#|
#| @COLORS
#| 0 0 0 40
#| 1 255 255 255
#| 2 200 90 0
