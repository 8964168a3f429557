# %% biases_not_rows
# - biases.append(np.zeros((1, sizes[i + 1])))
# + biases.append(np.zeros(sizes[i + 1]))


# %% biases_not_rows
# - biases.append(np.zeros((1, sizes[i + 1])))
# + biases.append(np.zeros((sizes[i + 1], 1)))


# %% biases_sized_by_inputs
# - biases.append(np.zeros((1, sizes[i + 1])))
# + biases.append(np.zeros((1, sizes[i])))


# %% biases_sized_wrongly
# - biases.append(np.zeros((1, sizes[i + 1])))
# + biases.append(np.zeros((sizes[i], sizes[i + 1])))


# %% biases_sized_wrongly
# - biases.append(np.zeros((1, sizes[i + 1])))
# + biases.append(0.0)


# %% weights_transposed
# - weights.append(rng.standard_normal((sizes[i], sizes[i + 1])))
# + weights.append(rng.standard_normal((sizes[i + 1], sizes[i])))


# %% weights_not_matrices
# - weights.append(rng.standard_normal((sizes[i], sizes[i + 1])))
# + weights.append(rng.normal(sizes[i], sizes[i + 1]))


# %% layers_missing
# -     return weights, biases
# +         return weights, biases


# %% layers_missing
# - for i in range(len(sizes) - 1):
# + for i in range(len(sizes) - 2):


# %% layers_missing
# - for i in range(len(sizes) - 1):
# + for i in range(1, len(sizes) - 1):


# %% layer_too_many
def init_network(sizes, rng):
    weights, biases = [], []
    for i in range(len(sizes)):
        weights.append(rng.standard_normal((sizes[i - 1], sizes[i])))
        biases.append(np.zeros((1, sizes[i])))
    return weights, biases


# %% weights_and_biases_swapped
# - return weights, biases
# + return biases, weights


# %% one_list_for_both
# - weights, biases = [], []
# + weights = biases = []


# %% one_list_for_both
# - biases.append(np.zeros((1, sizes[i + 1])))
# + weights.append(np.zeros((1, sizes[i + 1])))


# %% biases_not_zero
# - biases.append(np.zeros((1, sizes[i + 1])))
# + biases.append(rng.standard_normal((1, sizes[i + 1])))


# %% biases_not_zero
# - biases.append(np.zeros((1, sizes[i + 1])))
# + biases.append(np.ones((1, sizes[i + 1])))


# %% integer_array
# - biases.append(np.zeros((1, sizes[i + 1])))
# + biases.append(np.array([[0] * sizes[i + 1]]))


# %% not_from_rng
# - weights.append(rng.standard_normal((sizes[i], sizes[i + 1])))
# + weights.append(np.random.randn(sizes[i], sizes[i + 1]))


# %% ignores_rng
# -     weights, biases = [], []
# +     rng = np.random.default_rng(0)
# +     weights, biases = [], []


# %% not_normal
# - weights.append(rng.standard_normal((sizes[i], sizes[i + 1])))
# + weights.append(rng.random((sizes[i], sizes[i + 1])))


# %% not_normal
# - weights.append(rng.standard_normal((sizes[i], sizes[i + 1])))
# + weights.append(rng.uniform(-1, 1, (sizes[i], sizes[i + 1])))


# %% rescaled_draws
# - weights.append(rng.standard_normal((sizes[i], sizes[i + 1])))
# + weights.append(rng.standard_normal((sizes[i], sizes[i + 1])) * 0.01)


# %% rescaled_draws
# - weights.append(rng.standard_normal((sizes[i], sizes[i + 1])))
# + weights.append(rng.standard_normal((sizes[i], sizes[i + 1])) / np.sqrt(sizes[i]))


# %% repeated_draws
# - weights.append(rng.standard_normal((sizes[i], sizes[i + 1])))
# + weights.append(np.full((sizes[i], sizes[i + 1]), rng.standard_normal()))


# %% repeated_draws
# - weights.append(rng.standard_normal((sizes[i], sizes[i + 1])))
# + weights.append(np.zeros((sizes[i], sizes[i + 1])))


# %% index_out_of_range
# - for i in range(len(sizes) - 1):
# + for i in range(len(sizes)):


# %% shape_not_a_tuple
# - biases.append(np.zeros((1, sizes[i + 1])))
# + biases.append(np.zeros(1, sizes[i + 1]))


# %% unknown_name
# - weights.append(rng.standard_normal((sizes[i], sizes[i + 1])))
# + weights.append(rng.randn(sizes[i], sizes[i + 1]))


# %% bias_missing
# en: Z is computed without the biases.
# fr: Z est calculé sans les biais.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% bias_subtracted
# en: The biases are subtracted, like a threshold. Here they are added.
# fr: Les biais sont soustraits, comme un seuil. Ici, on les ajoute.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] - biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% bias_multiplied
# en: The weighted sums are multiplied by the biases. The biases should be added.
# fr: Les sommes pondérées sont multipliées par les biais. Il faut ajouter les biais.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] * biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% bias_added_to_weights
# en: The biases are added to the weights, before the product. They come after it: check the brackets.
# fr: Les biais sont ajoutés aux poids, avant le produit. Ils viennent après : vérifiez les parenthèses.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ (weights[i] + biases[i])
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% bias_after_sigmoid
# en: The biases are added after the sigmoid. They are part of Z, which goes into it.
# fr: Les biais sont ajoutés après la sigmoïde. Ils font partie de Z, qui entre dans la sigmoïde.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i]
# +         A = sigmoid(Z) + biases[i]
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% bias_after_sigmoid
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(A @ weights[i]) + biases[i]
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% bias_in_one_list_only
# en: The biases count in only one of zs and activations. Each activation must be the sigmoid of the very Z that is stored.
# fr: Les biais ne comptent que dans l'une des listes zs et activations. Chaque activation doit être la sigmoïde du Z qui est rangé dans zs.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i]
# +         A = sigmoid(Z + biases[i])
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% bias_in_one_list_only
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(A @ weights[i])
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% bias_twice
# en: The biases are counted twice. Z already holds them.
# fr: Les biais sont comptés deux fois. Z les contient déjà.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(Z + biases[i])
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% one_bias_for_all
# en: All the units of a layer get the same bias. Each unit has its own: add the whole row.
# fr: Tous les neurones d'une couche reçoivent le même biais. Chacun a le sien : ajoutez la ligne entière.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i][0, 0]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% one_bias_for_all
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i].sum()
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% bias_transposed
# en: The biases are added as a column. They are already a row, with one entry for each unit.
# fr: Les biais sont ajoutés en colonne. Ils forment déjà une ligne, avec une valeur par neurone.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i].T
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% bias_of_other_layer
# en: A layer gets the biases of another layer. Do the weights and the biases have the same index?
# fr: Une couche reçoit les biais d'une autre couche. Les poids et les biais ont-ils le même indice ?
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[0]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% bias_of_other_layer
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i - 1]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% bias_of_other_layer
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[-1]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% no_sigmoid
# en: An activation is equal to its Z. Is the sigmoid applied on every layer, the last one too, and is its result the one stored?
# fr: Une activation est égale à son Z. La sigmoïde est-elle appliquée à chaque couche, dernière comprise, et est-ce bien son résultat qui est rangé ?
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = Z
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% no_sigmoid
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(Z) if i < len(weights) - 1 else Z
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% no_sigmoid
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(Z)


# %% hidden_layers_linear
# en: The hidden layers have no sigmoid. Every layer has one, not just the last.
# fr: Les couches cachées n'ont pas de sigmoïde. Chaque couche en a une, pas seulement la dernière.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(Z) if i == len(weights) - 1 else Z
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% other_activation
# en: A layer uses another activation function, such as ReLU or tanh. Here every layer uses the sigmoid.
# fr: Une couche utilise une autre fonction d'activation, comme ReLU ou tanh. Ici, toutes utilisent la sigmoïde.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(Z) if i == len(weights) - 1 else np.maximum(0, Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% other_activation
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(Z) if i == len(weights) - 1 else np.tanh(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% other_activation
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = np.tanh(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% other_activation
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = np.maximum(0, Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% mirrored_sigmoid
# en: The activations are the sigmoid of -Z. Did you write the sigmoid again, with the wrong sign? The file gives it to you.
# fr: Les activations sont la sigmoïde de -Z. Avez-vous réécrit la sigmoïde avec le mauvais signe ? Le fichier vous la fournit.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = 1 / (1 + np.exp(Z))
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% z_passed_on
# en: The next layer receives Z. It should receive the activation, after the sigmoid.
# fr: La couche suivante reçoit Z. Elle doit recevoir l'activation, après la sigmoïde.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = Z


# %% x_read_again
# en: The second layer reads X again. It should read the activation of the layer before: is that variable updated, or its index right?
# fr: La deuxième couche lit de nouveau X. Elle doit lire l'activation de la couche précédente : cette variable est-elle mise à jour, et son indice est-il le bon ?
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = X @ weights[i] + biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% x_read_again
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = np.dot(X, weights[i]) + biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% zs_holds_activations
# en: zs holds the values after the sigmoid. It should hold them before: is Z overwritten, or the wrong variable stored?
# fr: zs contient les valeurs après la sigmoïde. Il faut celles d'avant : Z est-il écrasé, ou rangez-vous la mauvaise variable ?
def forward(X, weights, biases):
    zs, activations = [], [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        zs.append(A)
        activations.append(A)
    return zs, activations


# %% lists_crossed
# en: Each Z goes into activations, and each activation into zs.
# fr: Chaque Z est rangé dans activations, et chaque activation dans zs.
def forward(X, weights, biases):
    zs, activations = [], [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        zs.append(A)
        activations.append(Z)
    return zs, activations


# %% sigmoid_twice
# en: The sigmoid is applied twice to the same values. Each layer applies it once.
# fr: La sigmoïde est appliquée deux fois aux mêmes valeurs. Chaque couche l'applique une seule fois.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(sigmoid(A))


# %% sigmoid_twice
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = sigmoid(A @ weights[i] + biases[i])
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% sigmoid_twice
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(sigmoid(Z))
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% sigmoid_on_inputs
# en: X goes through the sigmoid before the first layer. The inputs are used as they are.
# fr: X passe par la sigmoïde avant la première couche. Les entrées s'utilisent telles quelles.
def forward(X, weights, biases):
    X = sigmoid(X)
    zs, activations = [], [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        zs.append(Z)
        activations.append(A)
    return zs, activations


# %% sigmoid_on_inputs
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = sigmoid(A) @ weights[i] + biases[i]
# +         A = Z


# %% x_not_listed
# en: activations lacks its first entry. It starts with X, before any layer.
# fr: Il manque à activations son premier élément. La liste commence par X, avant toute couche.
def forward(X, weights, biases):
    zs, activations = [], []
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        zs.append(Z)
        activations.append(A)
    return zs, activations


# %% x_in_zs
# en: zs starts with X. Only activations does: zs has one entry for each layer.
# fr: zs commence par X. Seule la liste activations commence ainsi : zs a un élément par couche.
def forward(X, weights, biases):
    zs, activations = [X], [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        zs.append(Z)
        activations.append(A)
    return zs, activations


# %% x_in_zs
def forward(X, weights, biases):
    zs, activations = [X], []
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        zs.append(Z)
        activations.append(A)
    return zs, activations


# %% stored_before_update
# en: activations holds each layer's input, and the last output is missing. Is A stored before it is computed?
# fr: activations contient l'entrée de chaque couche, et la dernière sortie manque. A est-il rangé avant d'être calculé ?
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         activations.append(A)
# +         A = sigmoid(Z)
# -         activations.append(sigmoid(Z))


# %% stored_before_update
def forward(X, weights, biases):
    zs, activations = [], []
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        activations.append(A)
        A = sigmoid(Z)
        zs.append(Z)
    return zs, activations


# %% first_layer_only
# en: Only the first layer is computed. Is the return inside the loop, or is the loop missing?
# fr: Seule la première couche est calculée. Le return est-il dans la boucle, ou la boucle manque-t-elle ?
def forward(X, weights, biases):
    zs, activations = [], [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        zs.append(Z)
        activations.append(A)
        return zs, activations


# %% last_layer_skipped
# en: The last layer is never computed. weights has one entry for each layer: where does the loop stop?
# fr: La dernière couche n'est jamais calculée. weights a un élément par couche : où s'arrête la boucle ?
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights) - 1):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% first_layer_skipped
# en: The first layer is never computed. Where does the loop start?
# fr: La première couche n'est jamais calculée. Où commence la boucle ?
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(1, len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% first_layer_skipped
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(1, len(weights)):
# +         Z = np.dot(A, weights[i]) + biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% last_layer_only_stored
# en: A list keeps only the last layer. Is each layer stored inside the loop, in lists that are created before it?
# fr: Une liste ne garde que la dernière couche. Chaque couche est-elle ajoutée, à son tour de boucle, à des listes créées avant la boucle ?
def forward(X, weights, biases):
    zs, activations = [], [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
    zs.append(Z)
    activations.append(A)
    return zs, activations


# %% last_layer_only_stored
def forward(X, weights, biases):
    zs, activations = [], [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        activations.append(A)
    zs.append(Z)
    return zs, activations


# %% last_layer_only_stored
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(Z)
# -         activations.append(sigmoid(Z))
# +     activations.append(A)


# %% never_stored
# en: One of the two lists gets nothing from the layers. Is each Z, and each activation, added to its list?
# fr: L'une des deux listes ne reçoit rien des couches. Ajoutez-vous chaque Z et chaque activation à sa liste ?
def forward(X, weights, biases):
    zs, activations = [], [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        activations.append(A)
    return zs, activations


# %% never_stored
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(Z)
# -         activations.append(sigmoid(Z))


# %% arrays_not_lists
# en: It returns the last layer's array where the list of all the layers is asked for.
# fr: La fonction renvoie le tableau de la dernière couche, là où l'on demande la liste de toutes les couches.
def forward(X, weights, biases):
    zs, activations = [], [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        zs.append(Z)
        activations.append(A)
    return Z, A


# %% arrays_not_lists
def forward(X, weights, biases):
    zs, activations = [], [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        zs.append(Z)
        activations.append(A)
    return zs, A


# %% arrays_not_lists
def forward(X, weights, biases):
    zs, activations = [], [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        zs.append(Z)
        activations.append(A)
    return Z, activations


# %% rows_listed
# en: A list receives the rows of an array one by one. += and extend do that: each array must go in whole.
# fr: Une liste reçoit une à une les lignes d'un tableau. C'est ce que font += et extend : chaque tableau doit y entrer en entier.
def forward(X, weights, biases):
    zs, activations = [], [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        zs.extend(Z)
        activations.extend(A)
    return zs, activations


# %% rows_listed
def forward(X, weights, biases):
    zs, activations = [], list(X)
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        zs.append(Z)
        activations.append(A)
    return zs, activations


# %% elementwise_product
# en: The inputs and the weights are multiplied element by element. A layer needs a matrix product.
# fr: Les entrées et les poids sont multipliés élément par élément. Une couche demande un produit matriciel.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A * weights[i] + biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% product_reversed
# en: The weights are on the left of the product. Here each example is a row, so the order is the other one.
# fr: Les poids sont à gauche du produit. Ici, chaque exemple est une ligne : l'ordre est donc l'inverse.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = weights[i] @ A + biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% product_reversed
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = np.dot(weights[i], A) + biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% transposed_in_product
# en: The weights are transposed before the product. They already have one row for each input.
# fr: Les poids sont transposés avant le produit. Ils ont déjà une ligne par entrée.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i].T + biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% transposed_in_product
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = np.dot(A, weights[i].T) + biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% activations_rounded
# en: The activations are turned into 0 and 1. They must stay as the sigmoid gives them.
# fr: Les activations sont ramenées à 0 ou 1. Elles doivent rester telles que la sigmoïde les donne.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = np.round(sigmoid(Z))
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% rows_listed
def forward(X, weights, biases):
    zs, activations = [], [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        zs.extend(Z)
        activations.append(A)
    return zs, activations


# %% rows_listed
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.extend(A)


# %% bias_of_other_layer
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[min(i, 1)]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% one_list_for_z_and_a
# en: The Z and the activations end up in the same list. Are there really two lists, each receiving its own arrays?
# fr: Les Z et les activations se retrouvent dans la même liste. Y a-t-il bien deux listes, qui reçoivent chacune leurs tableaux ?
def forward(X, weights, biases):
    zs = activations = [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        zs.append(Z)
        activations.append(A)
    return zs, activations


# %% one_list_for_z_and_a
def forward(X, weights, biases):
    zs, activations = [], [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        activations.append(Z)
        activations.append(A)
    return zs, activations


# %% one_list_for_z_and_a
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + zs.append(A)


# %% two_layers_at_most
# en: Only the first two layers are computed. The network may have any number of layers: does a loop go through them all?
# fr: Seules les deux premières couches sont calculées. Le réseau peut avoir un nombre quelconque de couches : une boucle les parcourt-elle toutes ?
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(min(2, len(weights))):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% layers_backwards
# en: The layers are applied, or listed, last to first. Both go from the inputs to the output.
# fr: Les couches sont appliquées, ou rangées, de la dernière à la première. Il faut aller des entrées vers la sortie.
def forward(X, weights, biases):
    zs, activations = [], [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        zs.insert(0, Z)
        activations.insert(0, A)
    return zs, activations


# %% layers_backwards
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in reversed(range(len(weights))):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% first_example_only
# en: Only the first example goes through the network. X has one example in each row, and all go through together.
# fr: Seul le premier exemple traverse le réseau. X a un exemple par ligne, et tous le traversent ensemble.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X[0]
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% z_in_integers
# en: When X holds integers, Z loses its decimals. Is it stored in an array that has the type of X?
# fr: Quand X contient des entiers, Z perd ses décimales. Est-il rangé dans un tableau du même type que X ?
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = (A @ weights[i] + biases[i]).astype(A.dtype)
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% z_in_integers
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = (A @ weights[i] + biases[i]).astype(X.dtype)
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% bias_for_each_input
# en: The bias is added once for each input of the unit. It is added once, after the sum.
# fr: Le biais est ajouté une fois par entrée du neurone. On l'ajoute une seule fois, après la somme.
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights)):
# +         Z = A @ weights[i] + len(weights[i]) * biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% results_swapped
def forward(X, weights, biases):
    zs, activations = [], [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        zs.append(Z)
        activations.append(A)
    return activations, zs


# %% one_result_only
# en: It returns one list or one array. forward returns two lists: (zs, activations).
# fr: La fonction ne renvoie qu'une liste ou un tableau. forward renvoie deux listes : (zs, activations).
def forward(X, weights, biases):
    zs, activations = [], [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        zs.append(Z)
        activations.append(A)
    return activations[-1]


# %% one_result_only
def forward(X, weights, biases):
    zs, activations = [], [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        zs.append(Z)
        activations.append(A)
    return activations


# %% one_result_only
def forward(X, weights, biases):
    zs, activations = [], [X]
    A = X
    for i in range(len(weights)):
        Z = A @ weights[i] + biases[i]
        A = sigmoid(Z)
        zs.append(Z)
        activations.append(A)
    return zs


# %% memory
zs = []


def forward(X, weights, biases):
    activations = [X]
    for W, B in zip(weights, biases):
        zs.append(activations[-1] @ W + B)
        activations.append(sigmoid(zs[-1]))
    return zs, activations


# %% changed_argument
def forward(X, weights, biases):
    zs, activations = [], [X]
    while weights:
        zs.append(activations[-1] @ weights.pop(0) + biases.pop(0))
        activations.append(sigmoid(zs[-1]))
    return zs, activations


# %% index_out_of_range
# -     for W, B in zip(weights, biases):
# -         Z = activations[-1] @ W + B
# +     A = X
# +     for i in range(len(weights) + 1):
# +         Z = A @ weights[i] + biases[i]
# +         A = sigmoid(Z)
# - activations.append(sigmoid(Z))
# + activations.append(A)


# %% last_z_returned
# en: The last sigmoid is missing: that is a Z, not an activation. If you call forward, which of its two lists do you read?
# fr: Il manque la dernière sigmoïde : c'est un Z, pas une activation. Si vous appelez forward, laquelle de ses deux listes lisez-vous ?
# - return activations[-1]
# + return zs[-1]


# %% last_z_returned
def predict(X, weights, biases):
    A = X
    for W, B in zip(weights, biases):
        A = A @ W + B
    return A


# %% classes_not_probabilities
# en: The result holds classes, not probabilities. Return the last activation as it is, with no rounding and no threshold.
# fr: Le résultat contient des classes, pas des probabilités. Renvoyez la dernière activation telle quelle, sans arrondi ni seuil.
# - return activations[-1]
# + return (activations[-1] > 0.5).astype(int)


# %% classes_not_probabilities
# - return activations[-1]
# + return np.argmax(activations[-1], axis=1)


# %% whole_list_returned
# en: That is a whole list from forward, or both. Only the last activation is asked for: one array.
# fr: C'est toute une liste de forward, voire les deux. On ne demande que la dernière activation : un seul tableau.
def predict(X, weights, biases):
    return forward(X, weights, biases)[-1]


# %% whole_list_returned
def predict(X, weights, biases):
    return forward(X, weights, biases)


# %% whole_list_returned
# - return activations[-1]
# + return zs


# %% whole_list_returned
# - return activations[-1]
# + return activations[-1:]


# %% earlier_activation
# en: That is X or an earlier activation, not the last. Check your index or your loop: activations has one more entry than there are layers.
# fr: C'est X ou une activation antérieure, pas la dernière. Vérifiez votre indice ou votre boucle : activations a un élément de plus qu'il n'y a de couches.
# - return activations[-1]
# + return activations[0]


# %% earlier_activation
# - return activations[-1]
# + return activations[len(weights) - 1]


# %% fixed_depth
# en: That is the output of an earlier layer, not of the last. Is an index fixed, or does a loop end too soon?
# fr: C'est la sortie d'une couche antérieure, pas de la dernière. Un indice est-il fixé, ou une boucle s'arrête-t-elle trop tôt ?
# - return activations[-1]
# + return activations[1]


# %% fixed_depth
# - return activations[-1]
# + return activations[min(2, len(weights))]


# %% extra_sigmoid
# en: The sigmoid is applied once too often. The last activation has already been through it.
# fr: La sigmoïde est appliquée une fois de trop. La dernière activation y est déjà passée.
# - return activations[-1]
# + return sigmoid(activations[-1])


# %% part_of_the_output
# en: That is one row or one column of the last activation. Return all of it: one row for each example, one column for each unit.
# fr: C'est une seule ligne ou une seule colonne de la dernière activation. Renvoyez-la en entier : une ligne par exemple, une colonne par neurone.
# - return activations[-1]
# + return activations[-1][0]


# %% part_of_the_output
# - return activations[-1]
# + return activations[-1][-1]


# %% part_of_the_output
# - return activations[-1]
# + return activations[-1][:, 0]


# %% part_of_the_output
# - return activations[-1]
# + return activations[-1][:, -1]


# %% part_of_the_output
# - return activations[-1]
# + return activations[-1][:, :1]


# %% predict_without_biases
# en: The biases are left out. forward already does this whole computation.
# fr: Les biais sont oubliés. forward fait déjà tout ce calcul.
def predict(X, weights, biases):
    A = X
    for W, B in zip(weights, biases):
        A = sigmoid(A @ W)
    return A


# %% predict_bias_after_sigmoid
# en: The biases are added after the sigmoid. forward already does this whole computation.
# fr: Les biais sont ajoutés après la sigmoïde. forward fait déjà tout ce calcul.
def predict(X, weights, biases):
    A = X
    for W, B in zip(weights, biases):
        A = sigmoid(A @ W) + B
    return A


# %% predict_hidden_layers_linear
# en: The sigmoid is applied only at the end. Every layer has one, as in forward.
# fr: La sigmoïde n'est appliquée qu'à la fin. Chaque couche en a une, comme dans forward.
def predict(X, weights, biases):
    A = X
    for W, B in zip(weights, biases):
        A = A @ W + B
    return sigmoid(A)


# %% predict_layers_not_chained
# en: X does not go through every layer in turn. forward already does this whole computation.
# fr: X ne traverse pas toutes les couches l'une après l'autre. forward fait déjà tout ce calcul.
def predict(X, weights, biases):
    A = X
    for W, B in zip(weights, biases):
        A = sigmoid(X @ W + B)
    return A


# %% predict_layers_not_chained
def predict(X, weights, biases):
    return sigmoid(X @ weights[-1] + biases[-1])


# %% wrong_shape
# - return activations[-1]
# + return activations[-1].flatten()


# %% wrong_shape
# - return activations[-1]
# + return activations[-1].squeeze()


# %% rounded
# - return activations[-1]
# + return activations[-1].round(2)


# %% clipped_draws
def init_network(sizes, rng):
    weights = [rng.standard_normal((m, n)).clip(-3, 3) for m, n in zip(sizes, sizes[1:])]
    return weights, [np.zeros((1, n)) for n in sizes[1:]]


# %% rescaled_draws
def init_network(sizes, rng):
    weights = [rng.standard_normal((m, n)) for m, n in zip(sizes, sizes[1:])]
    return [W - W.mean() for W in weights], [np.zeros((1, n)) for n in sizes[1:]]


# %% fails_on_square_matrices
def predict(X, weights, biases):
    for W, B in zip(weights, biases):
        if W.shape[1] == X.shape[1]:
            W = W.T
        X = sigmoid(X @ W + B)
    return X


# %% fails_on_several_outputs
def predict(X, weights, biases):
    A = forward(X, weights, biases)[1][-1]
    return A / A.sum(axis=1, keepdims=True) if A.shape[1] > 1 else A


# %% fails_on_zero
def predict(X, weights, biases):
    for W, B in zip(weights, biases):
        X = sigmoid(X @ W + B if B.all() else X @ W)
    return X


# %% clipped
# -         Z = activations[-1] @ W + B
# -         zs.append(Z)
# -         activations.append(sigmoid(Z))
# +         zs.append(np.clip(activations[-1] @ W + B, -500, 500))
# +         activations.append(sigmoid(zs[-1]))
