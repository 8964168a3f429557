import numpy as np

from nnkit.live import Caption, Choice, Plane, Stepper, Table

POINTS = [[2.5, 0], [-1, 0], [-1, 2.5], [1.5, 1], [-2.5, 0], [-0.5, -1.5], [0.5, 2], [1, -0.5]]
EVENINGS = [[0, 0, 0], [0, 0, 1], [1, 0, 0], [1, 0, 1], [0, 1, 0], [0, 1, 1]]
XOR = [[0, 0], [0, 1], [1, 0], [1, 1]]
# Each is the examples, their targets and the learning rate.
PROBLEMS = [
    (POINTS, [1, 0, 1, 1, 0, 0, 1, 0], 0.25),
    (EVENINGS, [0, 1, 0, 1, 0, 1], 1),
    (XOR, [0, 1, 1, 0], 0.75),
]
MOST_EPOCHS = 5
ROWS = 8


def listed(numbers):
    return ", ".join(f"{float(number) + 0:g}" for number in numbers)


class Picture:
    def __init__(self, student, checks, say):
        self.student, self.say = student, say
        names = say(en="eight points|the six evenings|XOR", fr="huit points|les six soirées|XOR")
        self.problem = Choice("problem", say(en="Examples", fr="Exemples"), 0, names.split("|"))
        self.visit = Stepper("visit", say(en="Step", fr="Étape"), 0, most=0)
        self.controls = [self.problem, self.visit]

    def frames(self, changed):
        X, targets, rate = PROBLEMS[self.problem.value]
        learnt = self.student.train(X, targets, rate, 1, MOST_EPOCHS)
        history = [[0.0] * len(X[0]), *([float(weight) for weight in w] for w in learnt)]
        self.visit.most = len(learnt)
        done = self.visit.value = 0 if changed == "problem" else self.visit.value
        w = history[done]
        right = sum(self.student.predict(x, w) == target for x, target in zip(X, targets))
        caption = self.say(
            en=f"w = [{listed(w)}]: {right} of {len(X)} right. In blue, the neuron says 1.",
            fr=f"w = [{listed(w)}] : score {right} sur {len(X)}. En bleu, le neurone répond 1.",
        )
        visited = X[(done - 1) % len(X)] if done else None
        table = self.table(X, targets, history[: done + 1])
        yield [Caption(caption), *self.planes(X, targets, w, visited), table]

    def planes(self, X, targets, w, visited):
        """Three inputs make a cube: its two faces are drawn side by side."""
        bounds = (-3, 3) if X is POINTS else (-0.5, 1.5)
        across, up = np.meshgrid(bounds, bounds)
        heights = w[0] * across + w[-1] * up
        faces = [("", ("x[0]", "x[1]"), None)]
        if X is EVENINGS:
            axes = tuple(self.say(en="weather|friends", fr="météo|amis").split("|"))
            faces = [(self.say(en="weekend", fr="week-end") + f" = {n}", axes, n) for n in (0, 1)]
        for title, axes, middle in faces:
            here = [(x, target) for x, target in zip(X, targets) if middle in (None, x[1])]
            points = [(x[0], x[-1], target) for x, target in here]
            ringed = [(x[0], x[-1]) for x, _target in here if x is visited]
            title = title or self.say(en="The boundary", fr="La frontière")
            yield Plane(title, bounds, axes, heights + w[1] * (middle or 0), 1, points, ringed)

    def table(self, X, targets, history):
        rows, flagged = [], []
        for visit in range(len(history) - 1)[-ROWS:]:
            epoch, i = divmod(visit, len(X))
            prediction = int(self.student.predict(X[i], history[visit]))
            flagged += [len(rows)] * (prediction != targets[i])
            cells = epoch + 1, listed(X[i]), targets[i], prediction, targets[i] - prediction
            rows.append([*map(str, cells), listed(history[visit + 1])])
        headings = self.say(
            en="epoch|x|target|prediction|error|new w",
            fr="époque|x|cible|prédiction|erreur|nouveau w",
        )
        title = self.say(
            en="Press Forward to visit the next example.",
            fr="Appuyez sur Suivant pour passer à l'exemple suivant.",
        )
        return Table(title, headings.split("|"), rows, len(rows) - 1, flagged)
