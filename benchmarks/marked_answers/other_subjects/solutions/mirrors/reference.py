import numpy as np


def reflect(rays, normal):
    u = normal / np.linalg.norm(normal)
    return rays - 2 * np.outer(rays @ u, u)


def refract(angle, indices):
    angles = [angle]
    invariant = indices[0] * np.sin(np.radians(angle))
    for index in indices[1:]:
        if invariant / index > 1:
            break
        angles.append(float(np.degrees(np.arcsin(invariant / index))))
    return angles
