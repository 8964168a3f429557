"""robot: A robot on a grid.

No function may change its arguments or remember anything between calls.
"""


def drive(commands):
    """Return the robot's final (x, y). It starts at (0, 0), facing north.

    North is y + 1 and east is x + 1. "F" moves one step forward.
    "L" and "R" make a quarter turn left or right, without moving.
    Example: drive("FRFF") returns (2, 1).
    """
    raise NotImplementedError  # replace this line with your code


def walk(grid, start, moves):
    """Return the robot's final (row, column), starting from start = (row, column).

    grid is a list of strings, where "#" is a wall. The moves are U (row - 1), D, L (column - 1) and R.
    A move into a wall or off the grid is ignored, and the robot goes on with the next one.
    Example: walk(["..#", "..."], (0, 0), "URRD") returns (1, 1).
    """
    raise NotImplementedError  # replace this line with your code
