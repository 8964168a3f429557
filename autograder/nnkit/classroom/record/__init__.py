"""The facts: what was handed in, what the LMS said, and what the teacher decided."""
