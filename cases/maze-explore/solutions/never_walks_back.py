# Returns from a dead end in its mind, but not on foot.
import sys

known = {(0, 0)}


def explore(row: int, column: int) -> None:
    for letter, cell in zip("RDLU", [(row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)]):
        if cell not in known:
            known.add(cell)
            print(letter, flush=True)
            reply = input()
            if reply == "exit":
                sys.exit()
            if reply == "moved":
                explore(*cell)


sys.setrecursionlimit(10000)
explore(0, 0)
print("trapped")
