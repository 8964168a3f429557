"""robot: the reference."""


def drive(commands):
    x, y = 0, 0
    dx, dy = 0, 1
    for command in commands:
        if command == "F":
            x += dx
            y += dy
        elif command == "R":
            dx, dy = dy, -dx
        else:
            dx, dy = -dy, dx
    return x, y


def walk(grid, start, moves):
    steps = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
    row, column = start
    for move in moves:
        dr, dc = steps[move]
        r, c = row + dr, column + dc
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != "#":
            row, column = r, c
    return row, column
