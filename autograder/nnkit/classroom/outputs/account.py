"""How a mark comes about, in sentences. The page, the text and the formgrader all give these."""

import math
from datetime import timedelta

from nnkit.classroom.rules.standing import Part, Standing
from nnkit.course import questions
from nnkit.course.answer import Answer
from nnkit.exchange import local_time
from nnkit.i18n import _, points
from nnkit.result import FunctionResult, KindResult


def duration(length: timedelta) -> str:
    hours, minutes = divmod(math.ceil(length / timedelta(minutes=1)), 60)
    parts = [(hours // 24, _("{} d")), (hours % 24, _("{} h")), (minutes, _("{} min"))]
    return " ".join(unit.format(count) for count, unit in parts if count)


def out_of(score: float, most: float) -> str:
    return f"{points(score)} / {points(most)}"


def headline(standing: Standing) -> str:
    """The mark on the class's scale."""
    return out_of(standing.mark(), standing.settings.marks.max or standing.most)


def who_and_when(standing: Standing) -> str:
    return " · ".join([standing.student.name, *dates(standing)])


def dates(standing: Standing) -> list[str]:
    zone, time = standing.settings.timezone, standing.history.time
    parts = []
    if time:
        parts.append(_("handed in {time}").format(time=local_time(time, zone)))
    if standing.due:
        parts.append(_("due {time}").format(time=local_time(standing.due, zone)))
    return parts


def steps(standing: Standing) -> list[str]:
    """From the functions' points to the headline."""
    if standing.own_total is not None:
        text = _("Your teacher has set the total at {total}, whatever the checks below say.")
        found = [text.format(total=out_of(standing.points, standing.most))]
    else:
        found = _lateness(standing)
    if round(standing.earned - standing.penalty, 2) > standing.most:
        text = _("With extra credit, that makes {points} points, of which {most} count.")
        left = standing.earned - standing.penalty
        found.append(text.format(points=points(left), most=points(standing.most)))
    if (raw := out_of(standing.points, standing.most)) != headline(standing):
        text = _("On the class's scale, {points} points give {mark}.")
        found.append(text.format(points=raw, mark=headline(standing)))
    return found


def _lateness(standing: Standing) -> list[str]:
    if not standing.lateness:
        return [_("Canvas says that it was late.")] if standing.late else []
    late, lateness = standing.settings.late, duration(standing.lateness)
    if not standing.penalty:
        return [_("{lateness} late, with no penalty.").format(lateness=lateness)]
    text = _(
        "{earned} points earned, less a penalty of {penalty} for being {lateness} late "
        "({rate}% for each day begun)."
    )
    earned, penalty, rate = map(points, (standing.earned, standing.penalty, late.percent_per_day))
    return [text.format(earned=earned, penalty=penalty, lateness=lateness, rate=rate)]


def verdict(standing: Standing, part: Part, function: FunctionResult | None) -> str:
    """Under the teacher's own total, a function has no points to show."""
    automatic = function.verdict if function and function.mistake != "unreadable" else _("not read")
    if standing.own_total is not None:
        return automatic
    label = automatic if part.score == part.automatic else _("marked by your teacher")
    return f"{label} · {out_of(part.score, part.most)}"


def kinds(standing: Standing, part: Part, function: FunctionResult) -> list[tuple[KindResult, str]]:
    """Each kind of case, and what it cost. The costs add up, and are left out if overruled."""
    if standing.own_total is not None or part.score != part.automatic:
        return [(kind, "") for kind in function.kinds]
    failed = sum(not kind.passed for kind in function.kinds)
    lost, found = part.most - part.score, []
    for kind in function.kinds:
        cost = 0.0
        if not kind.passed:
            cost = round(lost / failed, 2)
            lost, failed = lost - cost, failed - 1
        found.append((kind, f"(−{points(cost)})" if cost else ""))
    return found


def functions(standing: Standing) -> list[tuple[Part, FunctionResult | None]]:
    results = {f.name: f for f in standing.result.functions} if standing.result else {}
    parts = [part for part in standing.parts if part.name in standing.exercise.functions]
    return [(part, results.get(part.name)) for part in parts]


def written(standing: Standing, answer: Answer) -> list[tuple[Part, str, str]]:
    """Each written question's points, its text, and the student's answer."""
    asked, texts = questions.asked(standing.exercise), questions.answers(standing.exercise, answer)
    parts = [part for part in standing.parts if part.name in texts]
    return [(p, asked[p.name].text if p.name in asked else "", texts[p.name]) for p in parts]


def written_verdict(standing: Standing, part: Part, text: str) -> str:
    label = _("marked by your teacher") if text or part.manual is not None else _("not answered")
    return label if standing.own_total is not None else f"{label} · {out_of(part.score, part.most)}"
