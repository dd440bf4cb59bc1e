# Keeps the way back as a list of steps.
STEPS = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}
BACK = {"R": "L", "L": "R", "U": "D", "D": "U"}


def explore() -> None:
    way = [(0, 0, "")]
    known = {(0, 0)}
    while way:
        row, column, came_by = way[-1]
        for letter, (down, right) in STEPS.items():
            cell = (row + down, column + right)
            if cell in known:
                continue
            known.add(cell)
            print(letter, flush=True)
            reply = input()
            if reply == "exit":
                return
            if reply == "moved":
                way.append((*cell, letter))
                break
        else:
            way.pop()
            if way:
                print(BACK[came_by], flush=True)
                input()
    print("trapped")


explore()
