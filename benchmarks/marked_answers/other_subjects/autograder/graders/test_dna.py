from nnkit.graders import kind


def bases(rng, n, letters="ACGT"):
    return "".join(letters[i] for i in rng.integers(len(letters), size=n))


@kind("reverse_complement", en="upper case, or empty")
def test_reverse_upper(student, rng, sizes):
    student.reverse_complement.matches_reference((bases(rng, n),) for n in sizes(0, 12))


@kind("reverse_complement", en="mixed case")
def test_reverse_mixed(student, rng, sizes):
    student.reverse_complement.matches_reference((bases(rng, n, "ACGTacgt"),) for n in sizes(2, 12))


@kind("find_motif", en="short strands, or empty")
def test_motif_short(student, rng, sizes):
    student.find_motif.matches_reference((bases(rng, n), bases(rng, 1 + n % 2)) for n in sizes(0, 12))


@kind("find_motif", en="a motif at both ends")
def test_motif_ends(student, rng, sizes):
    motifs = [bases(rng, n) for n in sizes(1, 4)]
    student.find_motif.matches_reference((m + bases(rng, 3) + m, m) for m in motifs)


@kind("find_motif", en="overlaps")
def test_motif_overlaps(student, rng, sizes):
    units = [bases(rng, n) for n in sizes(1, 3)]
    student.find_motif.matches_reference((bases(rng, 2) + u * 4, u * 2) for u in units)


@kind("find_motif", en="mixed case")
def test_motif_mixed(student, rng, sizes):
    student.find_motif.matches_reference((bases(rng, n, "ATat"), bases(rng, 2, "ATat")) for n in sizes(6, 20))
