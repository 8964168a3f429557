from nnkit.graders import kind


LOWER = "abcdefghijklmnopqrstuvwxyz"
MIXED = LOWER + LOWER.upper() + "      ,.!?0123"


def text(rng, n, alphabet):
    return "".join(alphabet[i] for i in rng.integers(0, len(alphabet), n))


@kind("shift_text", en="small letters, or none")
def test_shift_lower(student, rng, sizes):
    cases = [("", 3), ("az", 1)]
    cases += [(text(rng, n, LOWER), int(rng.integers(1, 26))) for n in sizes(1, 10)]
    student.shift_text.matches_reference(cases)


@kind("shift_text", en="capitals and punctuation")
def test_shift_mixed(student, rng, sizes):
    student.shift_text.matches_reference(
        (text(rng, n, MIXED) + "!", int(rng.integers(1, 26))) for n in sizes(3, 20)
    )


@kind("shift_text", en="zero, negative and large keys")
def test_shift_keys(student, rng, sizes):
    student.shift_text.matches_reference((text(rng, 6, LOWER), key) for key in (0, -3, 26, 30, -41, 75))


@kind("commonest_letter", en="capitals and punctuation")
def test_commonest_mixed(student, rng, sizes):
    student.commonest_letter.matches_reference((text(rng, n, "aetzAETZ  !"),) for n in sizes(3, 25))


@kind("commonest_letter", en="ties")
def test_commonest_ties(student, rng, sizes):
    student.commonest_letter.matches_reference(
        ("".join(LOWER[i] for i in rng.permutation(26)[:n]) * 2,) for n in sizes(2, 6)
    )


@kind("commonest_letter", en="few letters, or none")
def test_commonest_few(student, rng, sizes):
    cases = [("",), (text(rng, 4, " 12!?"),)]
    cases += [(text(rng, 1, LOWER) + " " * n,) for n in sizes(0, 4)]
    student.commonest_letter.matches_reference(cases)
