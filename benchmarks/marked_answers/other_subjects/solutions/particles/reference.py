"""particles: the reference solution."""

import numpy as np


def centre_of_mass(masses, positions):
    weighted = masses[:, None] * positions
    total = masses.sum()
    return weighted.sum(axis=0) / total


def kinetic_energy(masses, velocities):
    squared_speeds = np.sum(velocities**2, axis=1)
    energies = 0.5 * masses * squared_speeds
    return float(energies.sum())
