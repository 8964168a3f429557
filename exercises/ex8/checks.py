import contextlib
import functools
import reprlib
from pathlib import Path

import numpy as np

from nnkit.graders import kind, require_seeded

RESULTS = {"fit": ["weights", "biases"]}
VISIBLE_ACCURACY = 0.88
MOST_WEIGHTS = 1_000_000
SURELY_SHUFFLED = 20  # from this many rows, no honest shuffle keeps their order


def check_one_hot(call):
    call.matches()
    call.require(
        call.result.dtype != bool,
        "boolean_rows",
        en="The result holds True and False. It must hold ints or floats.",
        fr="Le résultat contient True et False. Il doit contenir des entiers ou des flottants.",
    )


def check_softmax(call):
    call.matches(atol=1e-9, rtol=0)


def check_cross_entropy(call):
    P, Y = call.arguments
    call.matches(atol=np.sum(2.5e-7 * Y / P))  # room for the largest allowed guard


def check_minibatches(call):
    X, Y, size, _ = call.arguments
    full, rest = divmod(len(X), size)
    counts = [size] * full + [rest] * (rest > 0)
    if isinstance(call.result, list):
        name_wrong_batches(call, counts)
    call.has_form([[X[:count], Y[:count]] for count in counts])
    rows = [(tuple(x), tuple(y)) for batch in call.result for x, y in zip(*batch)]
    position = {tuple(x): i for i, x in enumerate(X)}
    order = [position.get(x, -1) for x, _ in rows]
    call.require(
        sorted(order) == list(range(len(X))),
        "rows_lost",
        en="The rows of X do not each appear once, whole. "
        "Do you shuffle whole rows, once, and then take each part of that order in turn?",
        fr="Les lignes de X n'apparaissent pas chacune une fois, entières. Mélangez-vous des "
        "lignes entières, une seule fois, avant de prendre tour à tour chaque partie de l'ordre ?",
    )
    call.require(
        all(y == tuple(Y[i]) for i, (_, y) in zip(order, rows)),
        "rows_unpaired",
        en="Rows of X no longer go with their rows of Y. Are both taken in the same order?",
        fr="Les lignes de X ne vont plus avec celles de Y. Les prenez-vous dans le même ordre ?",
    )
    if len(X) >= SURELY_SHUFFLED:
        neighbours = np.sum(np.diff(order) == 1)
        blocks = {(i // size, row // size) for i, row in enumerate(order)}
        call.require(
            neighbours < 0.7 * len(X)
            and (size == 1 or len(X) < 40 or len(blocks) > len(call.result)),
            "not_shuffled",
            en="The rows keep their order, or their batch. Shuffle them all before you cut.",
            fr="Les lignes gardent leur ordre, ou leur mini-lot. "
            "Mélangez-les toutes avant de découper.",
        )
    require_seeded(call, varies=len(X) >= SURELY_SHUFFLED)


def name_wrong_batches(call, counts):
    X, Y, size, _ = call.arguments
    call.require(
        all(
            isinstance(batch, list)
            and len(batch) == 2
            and all(isinstance(part, np.ndarray) and part.ndim for part in batch)
            for batch in call.result
        ),
        "not_pairs",
        en="The result must be one list, and each of its entries a pair (X_batch, Y_batch) "
        "of numpy arrays.",
        fr="Le résultat doit être une seule liste, et chacun de ses éléments un couple "
        "(X_batch, Y_batch) de tableaux numpy.",
    )
    call.require(
        not any((x.shape[1:], y.shape[1:]) == (Y.shape[1:], X.shape[1:]) for x, y in call.result),
        "pair_reversed",
        en="In each pair, the rows of Y come first. The order asked is (X_batch, Y_batch).",
        fr="Dans chaque couple, les lignes de Y sont en premier. Il faut (X_batch, Y_batch).",
    )
    got = [len(x) for x, _ in call.result]
    if 0 in got:
        mistake = "empty_batch"
        en = "Where does each slice start and end, and when does the loop stop?"
        fr = "Où commence et où finit chaque tranche, et quand la boucle s'arrête-t-elle ?"
    elif len(got) == 1 and len(counts) > 2:
        mistake = "one_batch_only"
        en = "Is the append inside the loop, and the return after it?"
        fr = "L'appel à append est-il dans la boucle, et le return après elle ?"
    elif got == counts[:-1]:
        mistake = "last_batch_missing"
        en = "The last one is missing: does the loop go on until no row is left?"
        fr = "Il manque le dernier : la boucle continue-t-elle tant qu'il reste des lignes ?"
    else:
        mistake = "wrong_batch_sizes"
        en = f"Each takes the next {size} row(s), and the last takes what is left."
        fr = f"Chacun prend {size} ligne(s) à la suite, et le dernier prend ce qui reste."
    shown = reprlib.repr(got), reprlib.repr(counts)
    call.require(
        got == counts,
        mistake,
        en=f"The batches have {shown[0]} rows; expected {shown[1]}. {en}",
        fr=f"Les mini-lots ont {shown[0]} lignes, au lieu de {shown[1]}. {fr}",
    )


@functools.cache
def digits():
    return dict(np.load(Path(__file__).parents[2] / "datasets" / "digits.npz"))


def read(network, images):
    """The digit that the network reads in each picture. A softmax would keep the same winner."""
    A = images / 255
    for W, B in zip(*network):
        Z = A @ W + B
        A = 0.5 + 0.5 * np.tanh(Z / 2)
    return Z.argmax(axis=1)


def accuracy(network, images, labels):
    return np.mean(read(network, images) == labels)


def check_fit(call):
    try:
        hidden = [len(W) for W in call.result[0][1:]]
    except TypeError, LookupError:
        hidden = [32]
    sizes = [784, *hidden[:20], 10]
    shapes = list(zip(sizes, sizes[1:]))
    call.require(
        sum(m * n for m, n in shapes) <= MOST_WEIGHTS,
        "network_too_large",
        en="The network has more than 1,000,000 weights.",
        fr="Le réseau a plus de 1 000 000 de poids.",
    )
    with contextlib.suppress(TypeError, LookupError, AttributeError):
        call.require(
            len(call.result) != 2 or call.result[1][0].shape != (sizes[1],),
            "flat_biases",
            en="The biases are flat arrays. Each must be a row, of shape (1, units), as in ex2.",
            fr="Les biais sont des tableaux plats. Chacun doit être une ligne, de forme "
            "(1, neurones), comme dans l'ex2.",
        )
    call.has_form([[np.empty(shape) for shape in shapes], [np.empty((1, n)) for n in sizes[1:]]])
    call.require(
        all(np.isfinite(array).all() for arrays in call.result for array in arrays),
        "not_finite",
        en="Some weights are nan or inf. Is the rate too large, or is something divided by 0?",
        fr="Des poids valent nan ou inf. Le taux est-il trop grand, ou divisez-vous par 0 ?",
    )
    images, labels = digits()["test_images"], digits()["test_labels"]
    share = accuracy(call.result, images, labels)
    if share < VISIBLE_ACCURACY:
        mistake, en, fr = why_too_low(call.result, share)
        call.require(
            False,
            mistake,
            en=f"It reads {share:.1%} of the pictures; {VISIBLE_ACCURACY:.0%} is needed. {en}",
            fr=f"Il lit {100 * share:.1f} % des images ; "
            f"il en faut {100 * VISIBLE_ACCURACY:.0f} %. {fr}",
        )
    # On a few pictures, to be quick. The contract promises 4,000, so a crash proves nothing.
    images, labels, rng = call.arguments
    with contextlib.suppress(AssertionError):
        require_seeded(call, (images[:100], labels[:100], rng), varies=False)


def magnitude(values):
    return np.sqrt(np.mean(np.square(values * 1.0)))


def why_too_low(network, share):
    """What a network that reads too few digits shows of its training: a name, and two texts.

    With the lesson's settings, `start` is about 0.035, and `moved` 0.15.
    """
    weights, biases = network
    ink = digits()["images"].mean(axis=0)
    # A pixel that is blank in every picture gives no gradient: its weights are those of the start.
    start, inked = magnitude(weights[0][ink == 0]), magnitude(weights[0][ink > 80])
    moved = np.sqrt(max(inked**2 - start**2, 0))
    if not any(B.any() for B in biases):
        return (
            "never_updated",
            "Its biases are still all 0. Do you keep, and return, what gradient_step returns?",
            "Ses biais valent toujours 0. Gardez-vous, et renvoyez-vous, ce que renvoie "
            "gradient_step ?",
        )
    if len(weights) > 1 and np.allclose(weights[0], weights[0][:, :1]):
        return (
            "hidden_units_alike",
            "Its hidden units all have the same weights. Do they start from random ones?",
            "Ses neurones cachés ont tous les mêmes poids. Partent-ils de poids tirés au hasard ?",
        )
    # A weight's gradient is its bias's times a pixel: they move alike, unless pixels are large.
    if moved > 0.7 * start and moved > 40 * magnitude(biases[0]) > 0:
        return (
            "pixels_not_scaled",
            "Its weights look trained on pixels from 0 to 255. Do you train on images / 255?",
            "Ses poids semblent appris sur des pixels de 0 à 255. "
            "L'entraînez-vous sur images / 255 ?",
        )
    if start > 0.4:
        return (
            "start_too_large",
            "Its starting weights are large for 784 inputs, which saturates the sigmoids. "
            "How does the lesson scale them?",
            "Ses poids de départ sont grands pour 784 entrées, ce qui sature les sigmoïdes. "
            "Comment la leçon les réduit-elle ?",
        )
    if moved > 0.4 or magnitude(weights[-1]) > 5:
        return (
            "weights_explode",
            "Its weights have grown very large. Is the learning rate too large for your batches, "
            "or the gradient wrong? backprop needs the softmax output and one-hot labels.",
            "Ses poids sont devenus très grands. Le taux d'apprentissage est-il trop élevé pour "
            "vos mini-lots, ou le gradient faux ? backprop attend la sortie du softmax et des "
            "étiquettes one-hot.",
        )
    if moved < 0.8 * start:
        return (
            "hardly_trained",
            "Its first weights have hardly moved. Is there a step for every mini-batch, "
            "with the return after both loops, and is the learning rate large enough?",
            "Ses premiers poids ont à peine bougé. Y a-t-il un pas par mini-lot, avec le return "
            "après les deux boucles, et le taux d'apprentissage est-il assez grand ?",
        )
    if share <= 0.25:
        return (
            "learns_nothing",
            "That is little better than chance. Does each picture keep its label, "
            "and does backprop get the activations of this very batch?",
            "C'est à peine mieux que le hasard. Chaque image garde-t-elle son étiquette, "
            "et backprop reçoit-elle bien les activations de ce mini-lot ?",
        )
    return (
        "undertrained",
        "It learns, but not enough. Do all the epochs run, on all of images / 255? "
        "Compare your settings with the lesson's.",
        "Il apprend, mais pas assez. Toutes les époques sont-elles parcourues, sur tout "
        "le tableau images / 255 ? Comparez vos réglages à ceux de la leçon.",
    )


@functools.lru_cache(maxsize=1)  # the hidden twin marks the very network that the check saw
def trained(student):
    arguments = digits()["images"], digits()["labels"], np.random.default_rng(0)
    return student.fit.keeps_rule([arguments])[0]


@kind("fit", en="digits that it has never seen", fr="des chiffres jamais vus")
def test_reads_digits(student):
    trained(student)
