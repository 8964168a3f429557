import numpy as np

from nnkit.graders import require_seeded, require_standard_normal

RESULTS = {"quadrants": ["X", "Y"], "train": ["weights", "biases", "losses"]}


# The signs of a point's two coordinates, and its class.
CLASSES = {(1, 1): 1, (-1, -1): 1, (1, -1): 0, (-1, 1): 0}


def check_quadrants(call):
    n = call.arguments[0]
    if isinstance(call.result, list) and len(call.result) == 2:
        name_wrong_form(call, n)
    call.has_form([np.zeros((n, 2)), np.zeros((n, 1))])
    X, Y = call.result
    for column in (0, 1):
        require_standard_normal(f"X[:, {column}]", X[:, column])
    require_standard_normal("X", X)
    if (classes_of(X) != Y).any():
        name_wrong_labels(call)
    call.matches([X, classes_of(X)])
    call.require(
        Y.dtype != bool,
        "boolean_labels",
        en="Y holds True and False. It must hold ints or floats.",
        fr="Y contient True et False. Il doit contenir des entiers ou des flottants.",
    )
    require_seeded(call)


def classes_of(X):
    return np.array([[CLASSES.get(tuple(signs), 0)] for signs in np.sign(X * 1.0).tolist()])


def name_wrong_form(call, n):
    X, Y = call.result
    call.require(
        not isinstance(X, list) and not isinstance(Y, list),
        "list_not_array",
        en="X and Y must both be numpy arrays, not Python lists.",
        fr="X et Y doivent être tous deux des tableaux numpy, et non des listes Python.",
    )
    shapes = [getattr(part, "shape", None) for part in call.result]
    call.require(
        shapes != [(n, 1), (n, 2)],
        "results_swapped",
        en="The labels come first, and the points second. The order asked is (X, Y).",
        fr="Les étiquettes sont en premier, et les points en second. Il faut (X, Y).",
    )
    call.require(
        shapes != [(n, 2), (n,)],
        "flat_labels",
        en=f"Y is flat, of shape ({n},). It must be a column, of shape ({n}, 1).",
        fr=f"Y est un tableau plat, de forme ({n},). Il faut une colonne, de forme ({n}, 1).",
    )


def name_wrong_labels(call):
    """Looks at many points, since a few fit several wrong rules."""
    call.require(
        np.isin(call.result[1], [0, 1]).all(),
        "labels_not_zero_or_one",
        en="Y holds values other than 0 and 1. It should hold each point's class.",
        fr="Y contient d'autres valeurs que 0 et 1. Il doit contenir la classe de chaque point.",
    )
    X, Y = call.result
    call.require(
        np.abs(X.prod(axis=1, keepdims=True)[classes_of(X) != Y]).max() > 0.01 or len(X) < 400,
        "margin_at_the_axes",
        en="Only points very near an axis get the wrong class. Do you compare with 0 exactly?",
        fr="Seuls des points très proches d'un axe sont mal classés. Comparez-vous bien à 0 ?",
    )
    try:
        X, Y = call.student.quadrants(400, np.random.default_rng(0))
        X, Y = X.reshape(400, 2), Y.reshape(400, 1)
    except AssertionError, AttributeError, TypeError, ValueError:
        return
    wrong = (classes_of(X) != Y).ravel()
    call.require(
        not wrong.all(),
        "classes_swapped",
        en="The two classes are swapped. Which one goes with a positive product?",
        fr="Les deux classes sont échangées. Laquelle correspond à un produit positif ?",
    )
    call.require(
        wrong[1:-1].any(),
        "one_label_missed",
        en="Only the first or the last label is wrong. Where does your loop start and stop?",
        fr="Seule la première ou la dernière étiquette est fausse. "
        "Où commence et où s'arrête votre boucle ?",
    )
    call.require(
        np.unique(Y[1:-1]).size > 1,
        "one_class_only",
        en="Nearly all the points get the same class. Is each one tested, on its two coordinates? "
        "If there is a loop, does it run to its end?",
        fr="Presque tous les points reçoivent la même classe. Chacun est-il testé, sur ses deux "
        "coordonnées ? S'il y a une boucle, va-t-elle jusqu'au bout ?",
    )
    verdicts = {signs: set(wrong[(np.sign(X * 1.0) == signs).all(axis=1)]) for signs in CLASSES}
    call.require(
        all(len(verdict) < 2 for verdict in verdicts.values()),
        "not_by_signs",
        en="Points of the same quadrant get different classes. "
        "Do you compare the product of the two coordinates with 0, for the very points you return?",
        fr="Des points d'un même quadrant reçoivent des classes différentes. Comparez-vous à 0 "
        "le produit des deux coordonnées, et pour les points mêmes que vous renvoyez ?",
    )
    for signs, verdict in verdicts.items():
        x0, x1 = (f"x{i} {'>' if sign > 0 else '<'} 0" for i, sign in enumerate(signs))
        call.require(
            True not in verdict,
            "wrong_quadrant",
            en=f"All the points with {x0} and {x1} are in the wrong class. "
            "What is the sign of their product?",
            fr=f"Tous les points où {x0} et {x1} sont dans la mauvaise classe. "
            "Quel est le signe de leur produit ?",
        )


def check_train(call):
    """Runs the lesson's loop over the student's own functions: an old mistake costs nothing new."""
    X, Y, sizes, epochs, learning_rate, rng = call.arguments
    student = call.student
    start, biases = student.init_network.giving(2)(sizes, rng)
    weights, losses = start, []
    for _ in range(epochs):
        zs, activations = student.forward.giving(2)(X, weights, biases)
        losses.append(student.loss(last(activations), Y))
        gradients = student.backprop.giving(2)(weights, zs, activations, Y)
        weights, biases = student.gradient_step.giving(2)(
            weights, biases, *gradients, learning_rate
        )
    call.matches([weights, biases, losses], atol=1e-6, rtol=1e-4)
    call.require(
        repr(weights) != repr(start),
        "weights_do_not_move",
        en="The weights are still those of init_network. Training must move them.",
        fr="Les poids sont toujours ceux d'init_network. L'entraînement doit les modifier.",
    )


def last(activations):
    return activations[-1] if isinstance(activations, list) and activations else activations
