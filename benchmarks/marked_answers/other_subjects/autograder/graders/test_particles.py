from nnkit.graders import kind


def cloud(rng, n, d):
    return rng.integers(1, 20, n) / 2, rng.integers(-20, 21, (n, d)) / 4


@kind("centre_of_mass", en="in the plane")
def test_centre_plane(student, rng, sizes):
    student.centre_of_mass.matches_reference(cloud(rng, n, 2) for n in [1, *sizes(2, 6)])


@kind("centre_of_mass", en="in space")
def test_centre_space(student, rng, sizes):
    student.centre_of_mass.matches_reference(cloud(rng, n, 3) for n in sizes(1, 6))


@kind("kinetic_energy", en="in the plane")
def test_energy_plane(student, rng, sizes):
    student.kinetic_energy.matches_reference(cloud(rng, n, 2) for n in [1, *sizes(2, 6)])


@kind("kinetic_energy", en="in space")
def test_energy_space(student, rng, sizes):
    student.kinetic_energy.matches_reference(cloud(rng, n, 3) for n in sizes(1, 6))
