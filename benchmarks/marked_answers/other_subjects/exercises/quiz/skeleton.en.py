"""quiz: The school quiz.

No function may change its arguments or remember anything between calls.
"""


def score(answers, key):
    """Return the score: 2 for each right answer, -1 for each wrong one, 0 for each blank ("").

    The lists have the same length. The key is in capitals; answers may be in either case. A negative final score becomes 0.
    Example: score(["a", "", "C"], ["A", "B", "D"]) returns 1.
    """
    raise NotImplementedError  # replace this line with your code


def hardest_question(sheets, key):
    """Return the number, counting from 1, of the question that the fewest pupils got right.

    sheets has one list of answers for each pupil, in capitals or blank. There is at least one pupil and one question. In a tie, return the smallest number.
    Example: hardest_question([["A", "C"], ["A", "B"]], ["A", "B"]) returns 2.
    """
    raise NotImplementedError  # replace this line with your code
