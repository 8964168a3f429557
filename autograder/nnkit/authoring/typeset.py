"""A lesson's Markdown as a page."""

from nnkit import pages
from nnkit.course.model import Exercise


def typeset(exercise: Exercise) -> str:
    body = pages.markdown(exercise.read("lesson", ".md"))
    return pages.render("lesson.html", title=exercise.title, body=body)
