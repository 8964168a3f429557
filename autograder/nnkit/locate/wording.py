"""A finding, as a student reads it. It names the kind of slip, and never the edit that mends it."""

from dataclasses import replace

from nnkit.contract.call import Cause
from nnkit.course.answer import Answer
from nnkit.explain import show
from nnkit.explain.message import Explanation
from nnkit.i18n import _
from nnkit.locate.draft import Span
from nnkit.locate.edit import LIKELY, OMISSIONS, Slip
from nnkit.locate.finding import MOST_LISTED, Finding
from nnkit.locate.sighting import Sighting

CODE_WIDTH, SHORT_TEXT = 64, 30
_FIT_SEVERAL_LINES = (
    *(Slip.SIGN, Slip.ORDER, Slip.SHAPE, Slip.AXIS, Slip.COMPARISON, Slip.INDEX, Slip.INDENTATION),
    *OMISSIONS[1:],
)
_SAY_IT_ALL = "changed_argument", "stray_tuple", "same_list_twice", "same_entry_repeated"


def with_finding(told: Explanation, finding: Finding, answer: Answer) -> Explanation:
    span = finding.edit.span
    if told.line in (span.line, *finding.tied) or len(finding.tied) > MOST_LISTED:
        return told  # a crash has shown it already, or there is nothing to show
    if finding.edit.slip is Slip.SPECIAL_CASE:
        texts = [] if told.is_a_guess else [told.cause.text]
        texts += [] if told.is_specific else [_slips()[Slip.SPECIAL_CASE]]
        return replace(told, cause=Cause(told.cause.name, "\n".join(texts)))
    if finding.tied:
        return _with_several_lines(told, finding, answer)
    opening = _("The fault is here:") if finding.slip else _("Look at this line:")
    if finding.is_mended and finding.edit.cost not in LIKELY:  # a likelier fault may lie unseen
        opening = _("A change to this line would mend it:")
    if told.line:
        opening = _("The cause of that crash is here:")
    elif finding.another:
        opening = _("There may be more than one fault. Start here:")
    lines = [opening, *_quoted(answer, span, bool(finding.slip and finding.edit.part))]
    if finding.sighting:
        lines.append("  " + _seen(finding.sighting))
    # A known mistake says more than the kind of slip, and the kind of slip more than a guess.
    slip = finding.slip
    is_a_guess = told.is_a_guess or (told.cause.name == "returns_nothing" and slip is Slip.FUNCTION)
    texts = [] if is_a_guess else [told.cause.text]
    if told.line and not told.is_specific:  # it speaks of the line that crashed
        lines, texts = [*texts, *lines], []
    is_all_said = told.is_specific or told.cause.name in _SAY_IT_ALL
    # Next to a gap, the line itself is right, which no cause would say.
    if slip and (slip is Slip.MISSING_STEP or not is_all_said):
        texts.append(_slips()[slip])
    cause = Cause(told.cause.name, "\n".join(filter(None, texts)))
    return Explanation(told.status, cause, [*told.facts, *lines], span.line)


def _with_several_lines(told: Explanation, finding: Finding, answer: Answer) -> Explanation:
    opening = _("A change to any one of these lines would mend it:")
    if not finding.is_mended:
        opening = _("The fault is probably in one of these lines:")
    lines = [text for line in finding.tied for text in _quoted(answer, Span(line), False)]
    # "It passes this kind of case and fails that one" would only distract from the lines.
    texts = [] if told.is_a_guess and not told.cause.name else [told.cause.text]
    if finding.slip in _FIT_SEVERAL_LINES and not told.is_specific:
        texts.append(_slips()[finding.slip])
    cause = Cause(told.cause.name, "\n".join(texts))
    return replace(told, cause=cause, facts=[*told.facts, opening, *lines])


def _quoted(answer: Answer, span: Span, is_marked: bool) -> list[str]:
    """The line, or the stretch of a long one that holds the mark."""
    raw = answer.locate(span.line)[2].encode()
    before = raw[: span.start].decode(errors="ignore").lstrip()
    marked = raw[span.start : span.end or None].decode(errors="ignore").strip()
    after = raw[span.end :].decode(errors="ignore").rstrip() if span.end else ""
    if len(before + marked) > CODE_WIDTH and len(before) > 20:
        before = "..." + before[-17:]
    text = before + marked + after
    text = text if len(text) <= CODE_WIDTH + 3 else text[:CODE_WIDTH] + "..."
    head = f"  {show.place(answer, span.line)}:  "
    if not is_marked:
        return [head + text]
    return [head + text, " " * len(head + before) + "^" * len(text[len(before) :][: len(marked)])]


def _seen(sighting: Sighting) -> str:
    part = sighting.text if len(sighting.text) <= SHORT_TEXT else _("this part")
    text = _("In this call, {part} is {value}.")
    if sighting.is_after:
        part = _("{name}, after this line,").format(name=part)
    if sighting.visit:
        text = _("In this call, on run {number} of this line, {part} is {value}.")
    return text.format(part=part, value=show.value(sighting.value), number=sighting.visit)


def _slips() -> dict[Slip, str]:
    return {
        Slip.OPERATOR: _("Look at the operation: is it the one that is needed here?"),
        Slip.COMPARISON: _("Look at the comparison: its direction, and the case of equality."),
        Slip.CONDITION: _("Look at the condition: in exactly which cases should it hold?"),
        Slip.ORDER: _("Look at the order of things here."),
        Slip.BRACKETS: _("Look at the brackets: what is worked out first?"),
        Slip.SIGN: _("Look at the signs."),
        Slip.CONSTANT: _("Look at this constant: is it the right one, in every case?"),
        Slip.VARIABLE: _("Is this the value that is needed here? Compare it with your variables."),
        Slip.FUNCTION: _("Does this function do what is needed here?"),
        Slip.ARGUMENT: _("Look at the arguments of this call: are they the ones that are needed?"),
        Slip.AXIS: _("Look at the axis: rows, columns, or the whole array?"),
        Slip.COUNT: _("What does this count: the rows, the columns, or all the entries?"),
        Slip.INDEX: _("Look at the index: which entry is needed here?"),
        Slip.REPEATS: _("Which position does this find when a value appears twice?"),
        Slip.BOUNDS: _("Look at what this covers: from where, to where, and in what steps?"),
        Slip.SHAPE: _("Look at the shape: is it the one that the next step needs?"),
        Slip.TYPE: _("Look at the type of this value."),
        Slip.SHARED: _("Is a list or an array changed while it is still needed somewhere else?"),
        Slip.GUARD: _("Think of the extreme cases: what happens to this value in those?"),
        Slip.CHANCE: _("Look at the random draws: which generator, and how many draws?"),
        Slip.TOO_MUCH: _("This does more than is asked. Is each part of it needed?"),
        Slip.TOO_LITTLE: _("Something more has to be done to this value."),
        Slip.OFF_BY_ONE: _("A count or a position is out by one."),
        Slip.SCALE: _("Look at the scale: is the value too large, or too small?"),
        Slip.NEGATIVES: _("Think of a value below 0: what should become of it?"),
        Slip.LIMIT: _("Think of the limits: can the value go further than it should?"),
        Slip.ROUNDING: _("How precisely is the value asked for?"),
        Slip.SORTING: _("Think of the order in which the entries must come."),
        Slip.DUPLICATES: _("Think of an entry that comes up twice: what should become of it?"),
        Slip.CAPITALS: _("Think of capitals and small letters."),
        Slip.CHARACTERS: _("Think of the spaces and other characters that should not count."),
        Slip.FORMAT: _("Look at how the numbers are written: with how many digits?"),
        Slip.FORMULA: _("This is not the value that is needed. Work it out by hand, and compare."),
        Slip.INDENTATION: _("Look at the indentation: which block should each step belong to?"),
        Slip.PLACE: _("Look at when this line runs: before or after which step, and how often?"),
        Slip.FLOW: _("Follow the code from this line: which step runs next, and which should?"),
        Slip.NEEDLESS: _("Is this step needed?"),
        Slip.MISSING_STEP: _("A step is missing next to this line."),
        Slip.STORING: _("Look at where the result goes: what is kept, and what is replaced?"),
        Slip.RETURN: _("What does the function return once this line has run?"),
        Slip.SPECIAL_CASE: _("It is right except in one special case, such as this one."),
        Slip.PARAMETERS: _("Compare the order of the parameters with the skeleton's."),
        Slip.KEPT: _("This is made once, and then shared by every call."),
    }
