"""nnkit: auto-graded exercises that explain mistakes."""

__version__ = "0.2.0"
