"""Finds the line at fault in a wrong answer, by experiments on a copy of it."""
