"""particles: A cloud of particles.

Use numpy. No function may change its arguments.
"""

import numpy as np


def centre_of_mass(masses, positions):
    """Return the centre of mass, an array of shape (d,).

    masses holds positive floats, with shape (n,), n >= 1. positions is (n, d), and d is 2 or 3.
    Example: masses [1., 3.] at [[0., 0.], [4., 2.]] give array([3., 1.5]).
    """
    raise NotImplementedError  # replace this line with your code


def kinetic_energy(masses, velocities):
    """Return the total kinetic energy, one number.

    masses is (n,), n >= 1, and velocities is (n, d): arrays of floats.
    Example: masses [2.] and velocities [[3., 4.]] give 25.0.
    """
    raise NotImplementedError  # replace this line with your code
