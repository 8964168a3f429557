"""The course's data, for a student's own experiments."""

from pathlib import Path

import numpy as np

from nnkit.course.model import find_dataset
from nnkit.student.workspace import Workspace


def load(name: str) -> dict[str, np.ndarray]:
    """The arrays of a data set, by name, as in `load("digits")["images"]`."""
    workspace = Workspace(Path.cwd())
    exercises = map(workspace.exercise, workspace.names())
    paths = {
        Path(filename).stem: exercise.course.root / "datasets" / filename
        for exercise in exercises
        for filename in exercise.outline.datasets
        if filename.endswith(".npz")
    }
    with np.load(find_dataset(name, paths)) as arrays:
        return dict(arrays)
