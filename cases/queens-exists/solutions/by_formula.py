# Accepted: even columns and then odd ones, with the known repairs for two remainders modulo 6.
n = int(input())
if n in (2, 3):
    print("NO")
else:
    evens, odds = list(range(2, n + 1, 2)), list(range(1, n + 1, 2))
    if n % 6 == 2:
        odds = [3, 1] + odds[3:] + [5]
    elif n % 6 == 3:
        evens, odds = evens[1:] + [2], odds[2:] + [1, 3]
    print("YES")
    print(*evens, *odds)
