import numpy as np

from nnkit.live import Button, Caption, Choice, Curve, Plane

CORNERS = np.array([[1.0, 1], [-1, -1], [-1, 1], [1, -1]]), np.array([[1], [1], [0], [0]])
HIDDEN = [[], [2], [4], [8], [4, 4], [4, 4, 2]]
RATES = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3]
# train gives only its last network, so each frame trains again from the same seed, for longer.
EPOCHS = np.unique(np.geomspace(1, 1500, 28).astype(int)).tolist()
POINTS, REACH, GRID = 120, 3, 50


class Picture:
    def __init__(self, student, checks, say):
        self.student, self.say = student, say
        names = say(en="quadrants|four corners", fr="quadrants|quatre coins").split("|")
        sizes = [str([2, *hidden, 1]) for hidden in HIDDEN]
        rates = [say(en=str(rate), fr=str(rate).replace(".", ",")) for rate in RATES]
        self.data = Choice("data", say(en="Points", fr="Points"), 0, names)
        self.layers = Choice("layers", say(en="Layers", fr="Couches"), 3, sizes)
        self.rate = Choice("rate", say(en="Learning rate", fr="Taux d'apprentissage"), 3, rates)
        self.seed = Button("seed", say(en="Other starting weights", fr="Autres poids de départ"), 0)
        self.controls = [self.data, self.layers, self.rate, self.seed]

    def frames(self, changed):
        quadrants = self.student.quadrants(POINTS, np.random.default_rng(0))
        X, Y = CORNERS if self.data.value else quadrants
        sizes, rate = [2, *HIDDEN[self.layers.value], 1], RATES[self.rate.value]
        for epochs in EPOCHS:
            rng = np.random.default_rng(self.seed.value)
            *network, losses = self.student.train(X, Y, sizes, epochs, rate, rng)
            yield self.views(X, Y, network, losses)

    def views(self, X, Y, network, losses):
        def output(points):
            _zs, activations = self.student.forward(points, *network)
            return activations[-1].ravel()

        x0, x1 = np.meshgrid(*[np.linspace(-REACH, REACH, GRID)] * 2)
        heights = output(np.column_stack([x0.ravel(), x1.ravel()])).reshape(GRID, GRID)
        right = (output(X) > 0.5) == (Y.ravel() == 1)
        caption = self.say(
            en=f"Epoch {len(losses)}: {right.sum()} of {len(X)} right",
            fr=f"Époque {len(losses)} : {right.sum()} justes sur {len(X)}",
        )
        title = self.say(en="Mistakes are ringed", fr="Les erreurs sont entourées")
        points = np.hstack([X, Y])
        return [
            Caption(caption),
            Plane(title, (-REACH, REACH), ("x[0]", "x[1]"), heights, 0.5, points, X[~right]),
            Curve(self.say(en="The loss, epoch by epoch", fr="La perte, à chaque époque"), losses),
        ]
