"""A student's game, in many shapes and with any one fault. Its options are NAME=VALUE."""
import functools
import random
import sys
import time

option = dict(word.split("=") for word in sys.argv[1:])
keys, look, fault = option.get("keys", "tile"), option.get("look", "bars"), option.get("fault")
computer = option.get("computer")  # perfect, chance or first
marks = option.get("marks", "XO")

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
lines = list(LINES)
if fault == "diagonal":
    lines.pop()
if fault == "wraps":
    lines.append((2, 3, 4))


def wins(board, mark, among):
    return any(all(board[i] == mark for i in line) for line in among)


def show(board):
    rows = [board[i:i + 3] for i in (0, 3, 6)]
    if "key" in option:
        print("1 | 2 | 3\n4 | 5 | 6\n7 | 8 | 9")
    for _ in range(2 if "twice" in option else 1):
        if look == "bars":
            print("\n---+---+---\n".join(" " + " | ".join(row) + " " for row in rows))
        elif look == "lists":
            print("\n".join(str(list(row)) for row in rows))
        elif look == "labels":
            print("  1 2 3")
            print("\n".join("abc"[y] + " " + " ".join(row.replace(" ", ".")) for y, row in enumerate(rows)))
        elif look == "padded":
            print("\n-----------\n".join("   |   |\n " + " | ".join(row) + "\n   |   |" for row in rows))
    if "debug" in option:
        print("DEBUG depth=3 score: 10\n0 0 1")


def ask(prompt):
    return input("" if "silent" in option else prompt)


def read_move(mark):
    if keys == "prompts":
        row, column = int(ask("Row: ")), int(ask("Column: "))
    elif keys == "pair":
        row, column = (int(n) - 1 for n in ask(f"{mark}, row,col: ").split(","))
    elif keys == "a1":
        letter, digit = ask(f"{mark} to move: ")
        row, column = "abc".index(letter), int(digit) - 1
    elif keys == "qwerty":
        return list("qweasdzxc").index(ask("Key: "))
    else:
        tile = int(ask(f"{mark}, choose a tile: ")) - 1
        if fault == "zero" and tile == -1:
            return tile
        row, column = divmod(tile, 3)
        row = 2 - row if keys == "keypad" else row
    if not (0 <= row < 3 and 0 <= column < 3):
        raise IndexError
    return 3 * row + column


def person_moves(board, mark):
    caught = {"letters": IndexError, "range": ValueError}.get(fault, (ValueError, IndexError))
    while True:
        try:
            cell = read_move(mark)
        except caught:
            print("That is no tile.")
            if fault == "skips":
                return None
            if fault == "quits":
                sys.exit()
            continue
        if board[cell] == " " or fault == "overwrites":
            return cell
        print("That is taken.")
        if fault == "forfeits":
            return None


def put(board, cell, mark):
    cells = list(board)
    cells[cell] = mark
    return "".join(cells)


@functools.cache
def value(board, mark, other):
    if wins(board, other, LINES):
        return -1
    return max((-value(put(board, i, mark), other, mark) for i in range(9) if board[i] == " "), default=0)


def computer_moves(board, mark, other):
    time.sleep(float(option.get("sleep", 0)))
    free = [i for i in range(9) if board[i] == " "]
    if computer == "first" or fault == "rare" and board == "X   O   X":
        return free[1 if fault == "rare" else 0]
    scores = {i: -value(put(board, i, mark), other, mark) for i in free}
    best = [i for i in free if scores[i] == max(scores.values())]
    return random.choice(best) if computer == "chance" else best[0]


def play():
    board, (mark, other) = " " * 9, marks
    own = marks[int(option.get("seat", 1))] if computer else None
    show(board)
    while True:
        cell = computer_moves(board, mark, other) if mark == own else person_moves(board, mark)
        if cell is not None:
            board = put(board, cell, mark)
        won = wins(board, mark, lines) and not (fault == "only-x" and mark != "X")
        full = board.count(" ") <= (fault == "eight") and fault != "endless"
        if "unshown" not in option or not (won or full):
            show(board)
        if won and not (fault == "last" and full):
            print(other if fault == "loser" else mark, "wins!")
            if fault != "no-break":
                return
        elif full:
            print("It's a draw.")
            return
        mark, other = other, mark


for question in filter(None, option.get("asks", "").split(",")):
    input(question + "? ")
play()
while "again" in option and input("Play again? ") == "y":
    play()
