import numpy as np

from nnkit.live import Bars, Button, Caption, Image, Pad

NEEDS = ["softmax", "fit"]
SIDE, BOX, PEN = 28, 18, 1.6  # in pixels: a picture, the square that a digit fills, half a stroke


def pixels_of(strokes):
    """As the course's digits are: scaled to fit a box, then centred on their weight."""
    points = np.concatenate(strokes)
    scale = BOX / max(np.ptp(points, axis=0).max(), 0.05)
    dots = []
    for stroke in map(np.array, strokes):
        along = np.append(0, np.cumsum(np.hypot(*np.diff(stroke, axis=0).T)))
        evenly = np.linspace(0, along[-1], int(min(3 * scale * along[-1], 500)) + 1)
        dots.append(np.column_stack([np.interp(evenly, along, axis) for axis in stroke.T]))
    x, y = scale * np.concatenate(dots).T
    columns = np.arange(SIDE)[None, :, None] - (x - x.mean() + SIDE / 2)
    rows = np.arange(SIDE)[:, None, None] - (y - y.mean() + SIDE / 2)
    return np.clip(PEN + 0.2 - np.hypot(rows, columns).min(axis=2), 0, 1)


class Picture:
    def __init__(self, student, checks, say):
        self.student, self.say, self.digits = student, say, checks.digits()
        images, labels = self.digits["images"], self.digits["labels"]
        self.network = student.fit(images, labels, np.random.default_rng(0))
        self.pad = Pad("pad", say(en="Draw a digit", fr="Dessinez un chiffre"), [])
        label = say(en="Or take an unseen picture", fr="Ou prenez une image jamais vue")
        self.sample = Button("sample", label, 0)
        self.controls = [self.pad, self.sample]

    def frames(self, changed):
        if changed == "sample":
            self.pad.value = []
            unseen = self.digits["test_images"]
            yield self.views(unseen[self.sample.value % len(unseen)].reshape(SIDE, SIDE) / 255)
        elif self.pad.value:
            yield self.views(pixels_of(self.pad.value))
        else:
            yield [
                Caption(self.say(en="Your network is trained.", fr="Votre réseau est entraîné."))
            ]

    def views(self, pixels):
        A = pixels.reshape(1, -1)
        for W, B in zip(*self.network):
            Z = A @ W + B
            A = 0.5 + 0.5 * np.tanh(Z / 2)  # the sigmoid
        (shares,) = self.student.softmax(Z)
        digit = shares.argmax()
        return [
            Caption(self.say(en=f"Your network reads {digit}", fr=f"Votre réseau lit {digit}")),
            Image(self.say(en="What it sees", fr="Ce qu'il voit"), pixels),
            Bars(self.say(en="Its softmax", fr="Son softmax"), list("0123456789"), shares),
        ]
