"""Runs an exercise's tests on an answer, and gives one `Result`."""
