"""A slow, plain check of a number search, written apart from the generator and its scan."""

from itertools import product

WAYS = {
    "straight": [(0, 1), (1, 0)],
    "diagonal": [(0, 1), (1, 0), (1, 1), (-1, 1)],
    "backwards": [way for way in product((-1, 0, 1), repeat=2) if way != (0, 0)],
}


def occurrences(grid, number, directions):
    digits = {(row, column): digit for row, line in enumerate(grid) for column, digit in enumerate(line)}
    found = []
    for (row, column), (down, across) in product(
        [s for s in digits if digits[s] == number[0]], WAYS[directions]
    ):
        squares = [(row + down * step, column + across * step) for step in range(len(number))]
        if [digits.get(square) for square in squares] == list(number):
            found.append(squares)
    return found


def faults(grid, numbers, key, directions):
    found = {number: occurrences(grid, number, directions) for number in numbers}
    problems = []
    for number, places in found.items():
        distinct = {frozenset(squares) for squares in places}
        listed = [(tuple(start), tuple(end)) for name, start, end in key if name == number]
        by_ends = {(squares[0], squares[-1]): frozenset(squares) for squares in places}
        if len(listed) != len(distinct) or {by_ends.get(ends) for ends in listed} != distinct:
            problems.append(f"{number} is not exactly where the key says")
        longer = [set(squares) for other in numbers if len(other) > len(number) for squares in found[other]]
        inside = distinct and all(any(squares < host for host in longer) for squares in distinct)
        if len(distinct) != 1 and not inside:
            problems.append(f"{number} is there {len(distinct)} times")
    return problems
