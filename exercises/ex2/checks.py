import numpy as np

from nnkit.graders import layer_conditions, require_seeded, require_standard_normal

RESULTS = {"init_network": ["weights", "biases"], "forward": ["zs", "activations"]}
conditions = layer_conditions


def shapes_of(arrays):
    """For a list of arrays or numbers, their shapes. For anything else, None."""
    if isinstance(arrays, list) and all(isinstance(a, np.ndarray | int | float) for a in arrays):
        return [np.shape(a) for a in arrays]
    return None


def name_wrong_shapes(call, shapes):
    """The draws differ from one answer to the next, so these mistakes are known by shape alone."""
    if not isinstance(call.result, list) or len(call.result) != 2:
        return
    weights, biases = map(shapes_of, call.result)
    if weights is None or biases is None:
        return
    rows = [(1, units) for _, units in shapes]

    def refuse(condition, mistake, en, fr):
        call.require(
            not condition,
            mistake,
            en=f"Shapes: weights {weights}, biases {biases}. Expected: {shapes}, {rows}.\n{en}",
            fr=f"Formes : poids {weights}, biais {biases}. Attendu : {shapes}, {rows}.\n{fr}",
        )

    refuse(
        (weights, biases) == (rows, shapes) != (shapes, rows),
        "weights_and_biases_swapped",
        en="Are the two lists returned in the order (weights, biases)?",
        fr="Les deux listes sont-elles renvoyées dans l'ordre (weights, biases) ?",
    )
    refuse(
        weights == [shape for layer in zip(shapes, rows) for shape in layer],
        "one_list_for_both",
        en="The biases end up in the list of the weights. Are there really two separate lists?",
        fr="Les biais sont dans la liste des poids. Y a-t-il bien deux listes distinctes ?",
    )
    refuse(
        min(len(weights), len(biases)) < len(shapes),
        "layers_missing",
        en="A layer is missing. Check the loop's range, and which lines are inside it.",
        fr="Il manque une couche. Vérifiez les bornes de la boucle, et ce qu'elle contient.",
    )
    refuse(
        weights == [shapes[0][::-1], *shapes] or biases == [(1, shapes[0][0]), *rows],
        "layer_too_many",
        en="There is one layer too many. The first entry of sizes only counts the inputs.",
        fr="Il y a une couche de trop. Le premier élément de sizes compte seulement les entrées.",
    )
    if len(weights) != len(shapes) or len(biases) != len(shapes):
        return
    refuse(
        weights != shapes and weights == [shape[::-1] for shape in shapes],
        "weights_transposed",
        en="The weights are transposed. They have a row for each input, a column for each unit.",
        fr="Les poids sont transposés. Il faut une ligne par entrée, une colonne par neurone.",
    )
    refuse(
        any(len(shape) != 2 for shape in weights),
        "weights_not_matrices",
        en="A layer's weights are not a matrix. Is their shape given to the draw, as its size?",
        fr="Les poids d'une couche ne forment pas une matrice. Le tirage reçoit-il leur forme, "
        "dans son argument size ?",
    )
    refuse(
        weights != shapes,
        "weights_sized_wrongly",
        en="A layer's weights join two neighbours in sizes. Which two entries are read?",
        fr="Les poids d'une couche relient deux voisins dans sizes. Quels éléments lisez-vous ?",
    )
    if biases == rows:
        return
    refuse(
        biases in ([(n,) for _, n in shapes], [(n, 1) for _, n in shapes]),
        "biases_not_rows",
        en="A layer's biases must be a row: two dimensions, of which the first is 1.",
        fr="Les biais d'une couche forment une ligne : deux dimensions, dont la première vaut 1.",
    )
    refuse(
        biases == [(1, inputs) for inputs, _ in shapes],
        "biases_sized_by_inputs",
        en="There is a bias for each input of the layer. There should be one for each unit.",
        fr="Il y a un biais par entrée de la couche. Il en faut un par neurone.",
    )
    refuse(
        True,
        "biases_sized_wrongly",
        en="A layer has one bias for each of its units, all in one row.",
        fr="Une couche a un biais par neurone, tous sur une même ligne.",
    )


def check_init_network(call):
    sizes = call.arguments[0]
    shapes = list(zip(sizes, sizes[1:]))
    name_wrong_shapes(call, shapes)
    call.has_form([[np.zeros(shape) for shape in shapes], [np.zeros((1, n)) for n in sizes[1:]]])
    weights, biases = call.result
    call.require(
        not any(B.any() for B in biases),
        "biases_not_zero",
        en="The biases are not all zeros. Only the weights start at random.",
        fr="Les biais ne sont pas tous nuls. Seuls les poids sont tirés au hasard.",
    )
    call.require(
        all(array.dtype.kind == "f" for array in [*weights, *biases]),
        "integer_array",
        en="An array holds integers. Weights and biases must be floats, to move by small steps.",
        fr="Un tableau contient des entiers. Poids et biais doivent être des flottants, "
        "pour pouvoir varier à petits pas.",
    )
    for i, W in enumerate(weights):
        require_standard_normal(f"weights[{i}]", W)
    require_standard_normal("weights", list(weights))
    require_seeded(call)
