from nnkit.graders import kind


def picks(rng, options, n):
    return [options[int(i)] for i in rng.integers(0, len(options), n)]


def walk(rng, n, rows, columns):
    path = [(int(rng.integers(rows)), int(rng.integers(columns)))]
    while len(path) < n:
        r, c = path[-1]
        near = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        path += picks(rng, [(a, b) for a, b in near if 0 <= a < rows and 0 <= b < columns], 1)
    return path


@kind("count_peaks", en="square maps")
def test_count_peaks_square_maps(student, rng, sizes):
    student.count_peaks.matches_reference((rng.integers(0, 50, (n + 1, n + 1)),) for n in sizes(1, 6))


@kind("count_peaks", en="oblong maps")
def test_count_peaks_oblong_maps(student, rng, sizes):
    student.count_peaks.matches_reference((rng.integers(-10, 40, (n + 2, 9 - n)),) for n in sizes(1, 6))


@kind("count_peaks", en="flat tops")
def test_count_peaks_flat_tops(student, rng, sizes):
    student.count_peaks.matches_reference((rng.integers(0, 3, (4, n + 2)),) for n in sizes(1, 6))


@kind("climb", en="walks")
def test_climb_walks(student, rng, sizes):
    student.climb.matches_reference((rng.integers(0, 50, (4, 4)), walk(rng, n + 1, 4, 4)) for n in sizes(1, 6))


@kind("climb", en="low land or standing still")
def test_climb_low_land_or_standing_still(student, rng, sizes):
    student.climb.matches_reference((rng.integers(-5, 6, (2, 5)), walk(rng, n, 2, 5)) for n in sizes(1, 6))
