"""Exceptions and stopped processes, in plain words."""

import difflib
import re

from nnkit.contract.call import Cause
from nnkit.course.answer import Answer
from nnkit.i18n import _
from nnkit.sandbox.wire import Error, Stop
from nnkit.source import under_main_guard

SYNTAX_ERRORS = ("SyntaxError", "IndentationError", "TabError")
# The line that raises one of these often just meets what an earlier line got wrong.
MAY_START_EARLIER = (
    *("ValueError", "TypeError", "IndexError", "KeyError", "AttributeError", "AxisError"),
    *("ZeroDivisionError", "UFuncTypeError", "RecursionError"),
)
# For these, it helps to know which other cases pass.
DEPEND_ON_THE_CASE = (
    *("index_out_of_range", "no_such_axis", "reshape", "number_used_as_array"),
    *("matrix_product_shapes", "broadcast_shapes"),
)


def _stops() -> dict[str, Cause]:
    """What nnkit itself reports. These have no exception to quote."""
    return {
        Stop.TOO_SLOW: Cause("too_slow", _("It ran out of time. Is there a loop that never ends?")),
        Stop.GROWING: Cause(
            "too_slow",
            _("It ran out of time while filling the memory. Does a list grow in an endless loop?"),
        ),
        Stop.MEMORY: Cause(
            "out_of_memory",
            _("It used too much memory. Does a list grow without end, or is an array huge?"),
        ),
        Stop.THREADS: Cause(
            "too_many_threads", _("It started too many threads. An answer needs none.")
        ),
        Stop.DIED: Cause("process_died", _("Python itself crashed or exited during the call.")),
        Stop.GARBLED: Cause(None, _("It sent something that is not a result.")),
        Stop.NOT_PLAIN: Cause(
            "result_too_large", _("Its result is too large or too deeply nested to be read.")
        ),
        Stop.SKIPPED: Cause(
            None, _("It needs this statement, which was stopped because it took too long.")
        ),
        Stop.TOO_RECENT: Cause(
            "too_recent",
            _(
                "{0} is too recent: your work may be graded with a Python or a numpy "
                "that does not have it. Write this in another way."
            ),
        ),
        Stop.REMOVED: Cause(
            "removed_from_numpy",
            _("{0} was removed from newer versions of numpy or Python. Use what replaces it."),
        ),
    }


def _readings() -> list[tuple[str, str, str]]:
    """A pattern for "Type: text", the cause's name, and its wording. The first match counts."""
    return [
        (
            r"^(Indentation|Tab)Error|'return' outside",
            "syntax_error",
            _("The indentation is off. Do the lines of each block start in the same column?"),
        ),
        (
            r"^SyntaxError: invalid (?:non-printable )?character",
            "syntax_error",
            _("This line has a character that Python refuses, often from a paste. Type it again."),
        ),
        (
            r"^SyntaxError: .*only supported in Python",
            "too_recent",
            _("Your work may be graded with Python 3.14, which cannot read this line."),
        ),
        (
            r"^SyntaxError",
            "syntax_error",
            _("Python cannot read this line. Check its colon, brackets and quotes."),
        ),
        (
            r"^ModuleNotFoundError: No module named '([^'.]+)",
            "other_package",
            _("It needs {0}. An answer is one file, with numpy and the standard library only."),
        ),
        (
            r"^Deprecated|np\.sum\(generator\)|Unable to avoid copy",
            "deprecated",
            _("Newer versions of numpy or Python refuse this, or soon will. Write it another way."),
        ),
        (
            r"module '(?:numpy|math)' has no attribute 'ln'",
            "unknown_name",
            _("In numpy, the natural logarithm is called np.log."),
        ),
        (
            r"^AttributeError: module '(\S+)' has no attribute '(\w+)'",
            "unknown_name",
            _("The module {0} has nothing called {1}. Check the spelling."),
        ),
        (
            r"Generator' object has no attribute '(\w+)'",
            "unknown_name",
            _("rng is a Generator, which has no {0}: its methods are not those of np.random."),
        ),
        (
            r"'NoneType' (?:object|and)|and 'NoneType'|NoneType object",
            "uses_none",
            _("A value here is None. Does it come from append(), or a function with no return?"),
        ),
        (
            r"^AttributeError: '(float|int)' object has no attribute"
            r"|object of type '(?:numpy\.)?(?:float|int)\d*' has"
            r"|'(?:numpy\.)?(?:float|int)\d*' object (?:is not (?:iter|subscr)|does not support)"
            r"|iteration over a 0-d|len\(\) of unsized|invalid index to scalar",
            "number_used_as_array",
            _("This line treats a single number as a list or an array."),
        ),
        (
            r"^AttributeError: '(list|tuple)' object has no attribute '(\w+)'",
            "list_used_as_array",
            _("This is a Python {0}, which has no .{1}. Did you mean something else, or an array?"),
        ),
        (
            r"^AttributeError: '([\w.]+)' object has no attribute '(\w+)'",
            "unknown_name",
            _("A value of type {0} has no .{1}. Check the spelling, and what this value is."),
        ),
        (
            r"only (?:length-1|size-1|0-dimensional) arrays can be converted",
            "array_used_as_number",
            _("This line needs one number and gets an array. Is it math instead of numpy?"),
        ),
        (
            r"truth value of an array",
            "array_in_condition",
            _(
                "`if`, `and`, `or`, `min` and `max` take one value, and get a whole array here. "
                "Can you work on the whole array at once, or on one entry at a time?"
            ),
        ),
        (
            r"matmul: .*\(size (\d+) is different from (\d+)\)",
            "matrix_product_shapes",
            _(
                "In this matrix product the left side has {1} column(s) and the right side {0} "
                "row(s); they must be equal. Check the order of the two, and the transposes."
            ),
        ),
        (
            r"shapes (\(.*?\)) and (\(.*?\)) not aligned",
            "matrix_product_shapes",
            _(
                "Shapes {0} and {1} do not fit in a matrix product: the inner sizes must be equal. "
                "Check the order of the two, and the transposes."
            ),
        ),
        (
            r"broadcast.*?(\([\d,]*\)).*?(\([\d,]*\))",
            "broadcast_shapes",
            _(
                "Shapes {0} and {1} cannot be combined element by element. "
                "Which shape should each have, and should this be *, +, - or a matrix product?"
            ),
        ),
        (
            r"does not result in an equal division",
            "unequal_split",
            _("np.split with a count needs equal parts, and this length cannot be cut so."),
        ),
        (
            r"cannot reshape array of size (\d+) into shape (.*)",
            "reshape",
            _("An array of {0} entries cannot take the shape {1}. Does the line assume a size?"),
        ),
        (
            r"array element with a sequence\.$",
            "array_used_as_number",
            _("One entry of an array is given an array. Even of one entry, that is not a number."),
        ),
        (
            r"inhomogeneous shape|array element with a sequence|must have the same shape",
            "ragged_array",
            _("Arrays of different shapes cannot form one array. Keep them in a list."),
        ),
        (
            r"axis (-?\d+) is out of bounds for array of dimension (\d+)",
            "no_such_axis",
            _("This array has {1} dimension(s), so it has no axis {0}."),
        ),
        (
            r"too many indices for array|tuple index out of range",
            "no_such_axis",
            _("This line asks for a dimension or a position that is not there. Print the shape."),
        ),
        (
            r"^IndexError: .*(?:out of range|out of bounds)",
            "index_out_of_range",
            _("An index goes past the end. Positions run from 0 to the length minus 1."),
        ),
        (
            r"indices must be integers|cannot be interpreted as an integer|must be of integer"
            r"|are valid indices|only integer scalar arrays",
            "not_an_integer",
            _("An index or a size must be a whole number, and is not. Note that / gives a float."),
        ),
        (
            r"Cannot interpret '.*' as a data type|as a dtype",
            "shape_not_a_tuple",
            _("A shape is one argument, in its own brackets, as in np.ones((2, 3))."),
        ),
        (
            r"Cannot cast ufunc",
            "integer_array",
            _("This line stores floats into an array of integers."),
        ),
        (
            r"can't multiply sequence|can only concatenate list|unsupported operand.*'list'"
            r"|bad operand type.*'list'",
            "arithmetic_on_list",
            _("Arithmetic on a Python list does not work entry by entry. Take each in turn."),
        ),
        (
            r"ufunc 'bitwise_xor'|unsupported operand type\(s\) for \^",
            "caret_for_power",
            _("In Python, ^ is an exclusive or, for integers only. A power is written **."),
        ),
        (
            r"unsupported operand.*'(?:function|builtin_function_or_method|numpy\.ufunc)'"
            r"|'(?:function|builtin_function_or_method)' object is not",
            "function_not_called",
            _("A function is used here without being called. Are its ( ) missing?"),
        ),
        (
            r"'([\w.]+)' object is not callable",
            "not_callable",
            _(
                "A value of type {0} is called like a function. Is a * missing before the bracket, "
                "or does a variable have the name of a function?"
            ),
        ),
        (
            r"values to unpack|cannot unpack",
            "unpacking",
            _("The number of names on the left is not the number of values on the right."),
        ),
        (
            r"(\w+)\(\) (?:missing \d+ required|takes |got (?:an unexpected|multiple))",
            "wrong_arguments",
            _("{0} is called with arguments that do not fit its definition. Compare the two."),
        ),
        (
            r"^UnboundLocalError: .*'(\w+)'",
            "unset_variable",
            _("{0} is read before it has been given a value in this function."),
        ),
        (
            r"^ZeroDivisionError",
            "division_by_zero",
            _("This line divides by zero, with / or // or %. Which argument makes that happen?"),
        ),
        (
            r"^OverflowError.*out of bounds for",
            "overflow",
            _(
                "This number does not fit in the array's type of whole numbers. "
                "Is the result meant to be whole?"
            ),
        ),
        (
            r"^OverflowError",
            "overflow",
            _("A number gets too large for Python. numpy would give inf and go on."),
        ),
        (
            r"math domain error|expected a positive input",
            "log_of_zero",
            _("This function of math is given a number that it cannot take, as log is given 0."),
        ),
        (r"^RecursionError", "endless_recursion", _("A function calls itself without end.")),
        (r"^EOFError", "waits_for_input", _("Nobody can answer input() here. Use the arguments.")),
        (r"^SystemExit", "exits", _("This line ends the program. A function ends with return.")),
        (
            r"^(Permission|FileNotFound)Error",
            "no_access",
            _("An answer cannot use files, the network or other programs."),
        ),
    ]


def quote(error: Error) -> list[str]:
    """Python's own words, for the errors that have any."""
    if error.type in _stops():
        return []
    return [f"  {error.type}: {' '.join(error.text.split())[:150]}".rstrip(": ")]


def cause(error: Error, answer: Answer) -> Cause:
    if found_cause := _stops().get(error.type):
        return Cause(found_cause.name, found_cause.text.format(error.text))
    if error.only_here:
        text = _("Not every version of Python and numpy runs this line. Write it another way.")
        return Cause("not_portable", text)
    if error.type == "NameError" and error.name in under_main_guard(answer.cells):
        text = _(
            '{name} is set under `if __name__ == "__main__":`, which does not run when your '
            "functions are tested. Move it above that line."
        )
        return Cause("set_under_main", text.format(name=error.name))
    if error.type == "NameError" and error.name:
        return Cause("unknown_name", _unknown(error.name, "\n".join(answer.cells)))
    line = answer.locate(error.line)[2]
    if "converted to Python scalars" in error.text and re.search(r"(?<![\w.])(float|int)\(", line):
        text = _(
            "float() and int() need a number. In newer versions of numpy, an array is not one, "
            "even with a single entry. Take the entry out with .item(), or sum the array."
        )
        return Cause("array_given_to_float", text)
    for pattern, name, wording in _readings():
        if found := re.search(pattern, f"{error.type}: {error.text}"):
            return Cause(name, wording.format(*found.groups()))
    return Cause(None, "")


def _unknown(name: str, code: str) -> str:
    code = re.sub(r'"""[\s\S]*?"""|#.*', "", code)
    names = re.findall(r"[^\W\d]\w*", code)
    if name == "ln":
        return _("In numpy, the natural logarithm is called np.log.")
    if re.search(rf'": *{re.escape(name)}\s*[,}}]', code):
        return _('Nothing is called {name} here. If it is text, write "{name}".').format(name=name)
    if name in ("np", "numpy", "math", "random", "copy"):
        return _("{name} is not imported under that name in this file.").format(name=name)
    others = {other.lower(): other for other in names if other != name}
    for close in difflib.get_close_matches(name.lower(), others, 1, 0.8):
        text = _("Nothing is called {name} here. Did you mean {close}?")
        return text.format(name=name, close=others[close])
    return _("Nothing is called {name} here. Is it defined in this file? Does it need np.?").format(
        name=name
    )
