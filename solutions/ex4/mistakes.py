# %% output_error_reversed
# en: Every gradient has the wrong sign. In the error at the output, which is subtracted from which?
# fr: Tous les gradients ont le mauvais signe. Dans l'erreur en sortie, que soustrait-on à quoi ?
# - delta = activations[-1] - Y
# + delta = Y - activations[-1]


# %% extra_slope_at_output
# en: The error at the output is multiplied by the sigmoid's slope once too often. With this loss, the output minus Y already includes it.
# fr: L'erreur en sortie est multipliée une fois de trop par la pente de la sigmoïde. Avec cette perte, la sortie moins Y la contient déjà.
# - delta = activations[-1] - Y
# + delta = (activations[-1] - Y) * sigmoid_prime(zs[-1])


# %% extra_slope_at_output
# - delta = activations[-1] - Y
# + delta = 2 * (activations[-1] - Y) * sigmoid_prime(zs[-1])


# %% extra_slope_at_output
# - delta = activations[-1] - Y
# + delta = (Y - activations[-1]) * sigmoid_prime(zs[-1])


# %% extra_slope_at_output
# - delta = activations[-1] - Y
# + delta = (activations[-1] - Y) * sigmoid_prime(activations[-1])


# %% no_slope_at_output
# en: The error at the output is the derivative with respect to A. It must be with respect to Z: the sigmoid's slope is missing there.
# fr: L'erreur en sortie est la dérivée par rapport à A. Il faut celle par rapport à Z : il y manque la pente de la sigmoïde.
# -     d_weights, d_biases = [], []
# +     A = activations[-1]
# +     d_weights, d_biases = [], []
# - delta = activations[-1] - Y
# + delta = -Y / A + (1 - Y) / (1 - A)


# %% no_slope_at_output
# -     d_weights, d_biases = [], []
# +     A = activations[-1]
# +     d_weights, d_biases = [], []
# - delta = activations[-1] - Y
# + delta = -Y / A + (1 - Y) / (1 - A)
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = delta @ weights[i].T


# %% output_error_from_z
# en: The error at the output compares Y with the last Z. The network's output is what comes after the sigmoid.
# fr: L'erreur en sortie compare Y au dernier Z. La sortie du réseau est ce qui vient après la sigmoïde.
# - delta = activations[-1] - Y
# + delta = zs[-1] - Y


# %% output_sigmoid_twice
# en: The last activation goes through the sigmoid again. It is already the network's output.
# fr: La dernière activation repasse par la sigmoïde. C'est déjà la sortie du réseau.
# - delta = activations[-1] - Y
# + delta = sigmoid(activations[-1]) - Y


# %% output_error_from_earlier_layer
# en: Y is compared with an earlier activation, not with the output. activations starts with X, so it has one more entry than weights.
# fr: Y est comparé à une activation antérieure, pas à la sortie. activations commence par X : la liste a donc un élément de plus que weights.
# - delta = activations[-1] - Y
# + delta = activations[len(weights) - 1] - Y


# %% output_error_unsigned
# en: The error at the output has lost its sign. It is a plain difference: no square, no absolute value.
# fr: L'erreur en sortie a perdu son signe. C'est une simple différence, sans carré ni valeur absolue.
# - delta = activations[-1] - Y
# + delta = (activations[-1] - Y) ** 2


# %% output_error_unsigned
# - delta = activations[-1] - Y
# + delta = np.abs(activations[-1] - Y)


# %% output_error_doubled
# en: Every gradient is twice too large. The factor 2 belongs to a squared error, not to this loss.
# fr: Tous les gradients sont deux fois trop grands. Le facteur 2 vient d'une erreur quadratique, pas de cette perte.
# - delta = activations[-1] - Y
# + delta = 2 * (activations[-1] - Y)


# %% output_error_sign_for_one_label
# en: The error at the output has the wrong sign for one of the two labels. Check the signs of the loss's derivative, or use the lesson's short form.
# fr: L'erreur en sortie a le mauvais signe pour l'une des deux étiquettes. Vérifiez les signes de la dérivée de la perte, ou prenez l'expression simplifiée de la leçon.
# -     d_weights, d_biases = [], []
# +     A = activations[-1]
# +     d_weights, d_biases = [], []
# - delta = activations[-1] - Y
# + delta = -(Y / A + (1 - Y) / (1 - A)) * sigmoid_prime(zs[-1])


# %% output_error_brackets
# en: In the error at the output, the slope multiplies Y alone. The output minus Y already includes the slope.
# fr: Dans l'erreur en sortie, la pente ne multiplie que Y. La sortie moins Y contient déjà cette pente.
# - delta = activations[-1] - Y
# + delta = activations[-1] - Y * sigmoid_prime(zs[-1])


# %% gradients_averaged
# en: Gradients are divided by the number of examples, or of entries of Y. The loss is a sum, not a mean.
# fr: Des gradients sont divisés par le nombre d'exemples, ou de valeurs de Y. La perte est une somme, pas une moyenne.
# -     d_weights, d_biases = [], []
# +     n = len(Y)
# +     d_weights, d_biases = [], []
# -         d_weights.insert(0, activations[i].T @ delta)
# -         d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# +         d_weights.insert(0, activations[i].T @ delta / n)
# +         d_biases.insert(0, delta.sum(axis=0, keepdims=True) / n)


# %% gradients_averaged
# - delta = activations[-1] - Y
# + delta = (activations[-1] - Y) / Y.size


# %% gradients_averaged
# -     d_weights, d_biases = [], []
# +     n = len(Y)
# +     d_weights, d_biases = [], []
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, activations[i].T @ delta / n)


# %% gradients_averaged
# -     d_weights, d_biases = [], []
# +     n = len(Y)
# +     d_weights, d_biases = [], []
# -         d_weights.insert(0, activations[i].T @ delta)
# -         d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# +         d_weights.insert(0, activations[i].T @ delta / n)
# +         d_biases.insert(0, delta.mean(axis=0))


# %% averaged_over_outputs
# en: With several output units, the gradients are divided by their number. The loss is a sum over all entries.
# fr: Avec plusieurs neurones de sortie, les gradients sont divisés par leur nombre. La perte est une somme sur toutes les valeurs.
# - delta = activations[-1] - Y
# + delta = (activations[-1] - Y) / Y.shape[1]


# %% bias_gradient_averaged
# en: The bias gradient is averaged. Like the weights' gradient, it is a sum over the examples.
# fr: Le gradient des biais est une moyenne. Comme celui des poids, ce doit être une somme sur les exemples.
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, delta.mean(axis=0, keepdims=True))


# %% bias_gradient_averaged
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, delta.mean(axis=0))


# %% bias_gradient_averaged
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, delta.mean())


# %% bias_summed_over_every_axis
# en: The bias gradient is summed over the units as well as the examples. Each unit has its own bias, so the result is a row with one entry for each.
# fr: Le gradient des biais est sommé sur les neurones en plus des exemples. Chaque neurone a son propre biais : il faut une ligne, avec une valeur par neurone.
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, np.sum(delta))


# %% bias_summed_over_every_axis
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, np.sum(delta, keepdims=True))


# %% bias_summed_over_every_axis
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, np.full((1, delta.shape[1]), delta.sum()))


# %% bias_summed_over_units
# en: The bias gradient is summed along the wrong axis. Add over the examples, which are the rows, and keep one entry for each unit.
# fr: Le gradient des biais est sommé sur le mauvais axe. Additionnez sur les exemples, c'est-à-dire les lignes, et gardez une valeur par neurone.
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, delta.sum(axis=1, keepdims=True))


# %% bias_summed_over_units
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, delta.sum(axis=1))


# %% bias_summed_over_units
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, delta.sum(axis=1).reshape(1, -1))


# %% bias_not_summed
# en: The bias gradient still has one row for each example. The examples share the same biases, so their rows must be added.
# fr: Le gradient des biais a encore une ligne par exemple. Les exemples partagent les mêmes biais : il faut additionner leurs lignes.
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, delta)


# %% bias_gradient_not_a_row
# en: The bias gradient has the right numbers, but is not a row of shape (1, units). A sum drops its axis, unless it is told to keep it.
# fr: Le gradient des biais a les bonnes valeurs, mais n'est pas une ligne de forme (1, neurones). Une somme supprime son axe, sauf si on lui demande de le garder.
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, delta.sum(axis=0))


# %% bias_gradient_not_a_row
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, delta.sum(axis=0).reshape(-1, 1))


# %% bias_from_one_example
# en: The bias gradient comes from one example only. It is a sum over all of them.
# fr: Le gradient des biais ne vient que d'un seul exemple. Ce doit être une somme sur tous les exemples.
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, delta[:1])


# %% bias_from_one_example
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, delta[-1:])


# %% bias_from_other_array
# en: The bias gradient adds up the wrong array. It comes from this layer's error alone.
# fr: Le gradient des biais additionne le mauvais tableau. Il ne dépend que de l'erreur de cette couche.
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, (activations[i].T @ delta).sum(axis=0, keepdims=True))


# %% bias_from_other_array
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, zs[i].sum(axis=0, keepdims=True))


# %% bias_from_other_array
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, activations[i + 1].sum(axis=0, keepdims=True))


# %% bias_before_slope
# en: In hidden layers, the bias gradient is taken before the error is multiplied by the sigmoid's slope. It uses the same error as the weights' gradient.
# fr: Dans les couches cachées, le gradient des biais est pris avant de multiplier l'erreur par la pente de la sigmoïde. Il utilise la même erreur que celui des poids.
# -     d_weights, d_biases = [], []
# +     error = activations[-1] - Y
# +     d_weights, d_biases = [], []
# - delta = activations[-1] - Y
# + delta = error
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, error.sum(axis=0, keepdims=True))
# -             delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# +             error = delta @ weights[i].T
# +             delta = error * sigmoid_prime(zs[i - 1])


# %% weight_gradient_from_output
# en: The weights' gradient uses the layer's output or its Z, where it needs the layer's input. activations starts with X: which entry goes into layer i?
# fr: Le gradient des poids utilise la sortie de la couche, ou son Z, au lieu de son entrée. activations commence par X : quel élément entre dans la couche i ?
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, activations[i + 1].T @ delta)


# %% weight_gradient_from_output
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, zs[i].T @ delta)


# %% weight_gradient_from_other_layer
# en: The weights' gradient uses the activation of another layer. activations starts with X: which entry goes into layer i?
# fr: Le gradient des poids utilise l'activation d'une autre couche. activations commence par X : quel élément entre dans la couche i ?
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, activations[i - 1].T @ delta)


# %% weight_gradient_from_other_layer
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, activations[0].T @ delta)


# %% weight_gradient_from_other_layer
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, activations[-1].T @ delta)


# %% weight_gradient_from_other_layer
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, activations[-2].T @ delta)


# %% weight_gradient_from_z
# en: The weights' gradient uses a Z. What a layer receives is the activation, after the sigmoid.
# fr: Le gradient des poids utilise un Z. Ce qu'une couche reçoit, c'est l'activation, après la sigmoïde.
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, (zs[i - 1] if i > 0 else activations[0]).T @ delta)


# %% weight_gradient_from_z
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, zs[i - 1].T @ delta)


# %% weight_gradient_transposed
# en: The weights' gradient is transposed. It needs one row for each input of the layer: check the order of the product.
# fr: Le gradient des poids est transposé. Il lui faut une ligne par entrée de la couche : vérifiez l'ordre du produit.
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, delta.T @ activations[i])


# %% weight_gradient_product
# en: The product for the weights' gradient does not run over the examples. Write down the shapes of the layer's input and of its error: which is transposed, and which comes first?
# fr: Le produit qui donne le gradient des poids ne somme pas sur les exemples. Écrivez les formes de l'entrée de la couche et de son erreur : laquelle transposer, et laquelle vient en premier ?
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, activations[i] @ delta)


# %% weight_gradient_product
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, np.dot(activations[i], delta))


# %% weight_gradient_product
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, delta @ activations[i].T)


# %% weight_gradient_product
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, np.dot(delta, activations[i].T))


# %% weight_gradient_product
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, activations[i] @ delta.T)


# %% weight_gradient_elementwise
# en: The activation and the error are multiplied element by element. The weights' gradient needs a matrix product, which adds over the examples.
# fr: L'activation et l'erreur sont multipliées élément par élément. Le gradient des poids demande un produit matriciel, qui somme sur les exemples.
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, activations[i] * delta)


# %% weight_gradient_elementwise
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, activations[i].T * delta)


# %% no_slope_in_hidden_layers
# en: The error is passed back through the weights, but not through the sigmoid. Is it multiplied by the slope, for the weights and the biases alike?
# fr: L'erreur remonte à travers les poids, mais pas à travers la sigmoïde. Est-elle multipliée par la pente, pour les poids comme pour les biais ?
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = delta @ weights[i].T


# %% slope_of_activation
# en: sigmoid_prime is given an activation, so the sigmoid is applied twice. It expects a Z.
# fr: sigmoid_prime reçoit une activation : la sigmoïde est donc appliquée deux fois. Cette fonction attend un Z.
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) * sigmoid_prime(activations[i])


# %% slope_of_activation
# -     d_weights, d_biases = [], []
# +     A = activations[-1]
# +     d_weights, d_biases = [], []
# - delta = activations[-1] - Y
# + delta = (-Y / A + (1 - Y) / (1 - A)) * sigmoid_prime(A)
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) * sigmoid_prime(activations[i])


# %% slope_of_activation
# -     d_weights, d_biases = [], []
# +     A = activations[-1]
# +     d_weights, d_biases = [], []
# - delta = activations[-1] - Y
# + delta = (-Y / A + (1 - Y) / (1 - A)) * sigmoid_prime(A)


# %% sigmoid_for_slope
# en: The error passed back is multiplied by the sigmoid's value, or by Z. It needs the sigmoid's slope.
# fr: L'erreur qui remonte est multipliée par la valeur de la sigmoïde, ou par Z. Il faut la pente de la sigmoïde.
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) * sigmoid(zs[i - 1])


# %% sigmoid_for_slope
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) * zs[i - 1]


# %% slope_miswritten
# en: The error passed back is multiplied by something that is not the sigmoid's slope. The file gives you sigmoid_prime, which takes a Z.
# fr: L'erreur qui remonte est multipliée par autre chose que la pente de la sigmoïde. Le fichier vous fournit sigmoid_prime, qui prend un Z.
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) * zs[i - 1] * (1 - zs[i - 1])


# %% slope_miswritten
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) * (1 - activations[i])


# %% slope_miswritten
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) * (1 - activations[i] ** 2)


# %% slope_miswritten
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) * activations[i] * 1 - activations[i]


# %% slope_miswritten
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) * (zs[i - 1] > 0)


# %% slope_of_wrong_layer
# en: The slope is taken at the wrong layer. The error passed back through layer i belongs to the layer before it: which Z is that?
# fr: La pente est prise à la mauvaise couche. L'erreur qui remonte à travers la couche i appartient à la couche précédente : quel est son Z ?
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) * sigmoid_prime(zs[i])


# %% slope_of_wrong_layer
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) * sigmoid_prime(zs[-1])


# %% slope_of_wrong_layer
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 2])


# %% slope_of_wrong_layer
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) * sigmoid_prime(zs[0])


# %% slope_of_wrong_layer
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) * sigmoid_prime(zs[-2])


# %% slope_of_wrong_layer
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta * sigmoid_prime(zs[i])) @ weights[i].T


# %% slope_of_wrong_layer
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) * sigmoid_prime(activations[i - 1])


# %% slope_not_a_factor
# en: The sigmoid's slope is not used as a factor. The chain rule multiplies the error by the slope at Z.
# fr: La pente de la sigmoïde n'est pas utilisée comme facteur. La règle de la chaîne multiplie l'erreur par la pente en Z.
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) + sigmoid_prime(zs[i - 1])


# %% slope_not_a_factor
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) / sigmoid_prime(zs[i - 1])


# %% slope_not_a_factor
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = sigmoid_prime(delta @ weights[i].T)


# %% slope_not_a_factor
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = sigmoid_prime(zs[i - 1])


# %% slope_twice
# en: In hidden layers, the error is multiplied by the sigmoid's slope twice.
# fr: Dans les couches cachées, l'erreur est multipliée deux fois par la pente de la sigmoïde.
# -             delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# +             delta = (
# +                 (delta @ weights[i].T)
# +                 * sigmoid_prime(zs[i - 1])
# +                 * activations[i]
# +                 * (1 - activations[i])
# +             )


# %% slope_not_carried
# en: From three layers on, the error that goes further back lacks a slope. Is it passed on after being multiplied by the slope, or before?
# fr: À partir de trois couches, il manque une pente à l'erreur qui continue de remonter. Est-elle transmise après la multiplication par la pente, ou avant ?
# -     d_weights, d_biases = [], []
# +     error = activations[-1] - Y
# +     d_weights, d_biases = [], []
# - delta = activations[-1] - Y
# + delta = error
# -             delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# +             error = error @ weights[i].T
# +             delta = error * sigmoid_prime(zs[i - 1])


# %% error_not_passed_back
# en: Hidden layers use the error of the output as it is. Is it passed back through the weights, and stored, at each turn of the loop?
# fr: Les couches cachées utilisent l'erreur de la sortie telle quelle. Remonte-t-elle à travers les poids, et est-elle mise à jour, à chaque tour de boucle ?
# -         if i > 0:
# -             delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])


# %% weights_skipped_going_back
# en: The error goes back without passing through the weights. Each unit's share depends on the weights that leave it.
# fr: L'erreur remonte sans passer par les poids. La part de chaque neurone dépend des poids qui en partent.
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = delta * sigmoid_prime(zs[i - 1])


# %% wrong_weights_going_back
# en: The product that passes the error back is not the right one. Are the weights those between these two layers, transposed, and on the right of the product?
# fr: Le produit qui fait remonter l'erreur n'est pas le bon. Les poids sont-ils ceux qui relient ces deux couches, transposés, et à droite du produit ?
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i]) * sigmoid_prime(zs[i - 1])


# %% wrong_weights_going_back
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = np.dot(delta, weights[i]) * sigmoid_prime(zs[i - 1])


# %% wrong_weights_going_back
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (weights[i].T @ delta) * sigmoid_prime(zs[i - 1])


# %% wrong_weights_going_back
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = np.dot(weights[i].T, delta) * sigmoid_prime(zs[i - 1])


# %% wrong_weights_going_back
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (weights[i] @ delta) * sigmoid_prime(zs[i - 1])


# %% wrong_weights_going_back
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = np.dot(weights[i], delta) * sigmoid_prime(zs[i - 1])


# %% wrong_weights_going_back
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = np.dot(delta, weights[i - 1].T) * sigmoid_prime(zs[i - 1])


# %% wrong_weights_going_back
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[-1].T) * sigmoid_prime(zs[i - 1])


# %% weights_elementwise
# en: The error and the weights are multiplied element by element, which only fits a single unit. Passing the error back needs a matrix product.
# fr: L'erreur et les poids sont multipliés élément par élément, ce qui ne convient qu'à un seul neurone. Pour faire remonter l'erreur, il faut un produit matriciel.
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = delta * weights[i].T * sigmoid_prime(zs[i - 1])


# %% gradient_for_weights
# en: The error is passed back through the weights' gradient. It must go through the weights themselves.
# fr: L'erreur remonte à travers le gradient des poids. Elle doit passer par les poids eux-mêmes.
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ d_weights[0].T) * sigmoid_prime(zs[i - 1])


# %% weights_updated_too_early
# en: The error is passed back through weights that have already been moved. backprop only computes gradients, with the weights of the forward pass.
# fr: L'erreur remonte à travers des poids déjà modifiés. backprop ne fait que calculer les gradients, avec les poids de la propagation avant.
# -             delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# +             W = weights[i] - 0.1 * d_weights[0]
# +             delta = (delta @ W.T) * sigmoid_prime(zs[i - 1])


# %% weights_updated_too_early
# -             delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# +             W = weights[i] - 0.01 * d_weights[0]
# +             delta = (delta @ W.T) * sigmoid_prime(zs[i - 1])


# %% weights_updated_too_early
# -             delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# +             W = weights[i] - 0.5 * d_weights[0]
# +             delta = (delta @ W.T) * sigmoid_prime(zs[i - 1])


# %% weights_updated_too_early
# -             delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# +             W = weights[i] - d_weights[0]
# +             delta = (delta @ W.T) * sigmoid_prime(zs[i - 1])


# %% weights_changed
# -     for i in reversed(range(len(weights))):
# +     for i in reversed(range(len(weights))):
# +         weights[i] -= 0.1 * (activations[i].T @ delta)


# %% sign_flips_going_back
# en: The sign changes each time that the error goes back one layer. Check the sign of the slope: it is positive.
# fr: Le signe change chaque fois que l'erreur remonte d'une couche. Vérifiez le signe de la pente : elle est positive.
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) * activations[i] * (activations[i] - 1)


# %% summed_error_passed_back
# en: The error is summed over the examples before it is passed back. Each example keeps its own row until a gradient is computed.
# fr: L'erreur est sommée sur les exemples avant de remonter. Chaque exemple garde sa ligne jusqu'au calcul d'un gradient.
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (d_biases[0] @ weights[i].T) * sigmoid_prime(zs[i - 1])


# %% last_layer_first
# en: The gradients are right, but listed last layer first. They are computed backwards: put both lists back in the order of the layers.
# fr: Les gradients sont justes, mais rangés dernière couche en tête. On les calcule à rebours : remettez les deux listes dans l'ordre des couches.
# -         d_weights.insert(0, activations[i].T @ delta)
# -         d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# +         d_weights.append(activations[i].T @ delta)
# +         d_biases.append(delta.sum(axis=0, keepdims=True))


# %% last_layer_first
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.append(delta.sum(axis=0, keepdims=True))


# %% last_layer_first
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.append(activations[i].T @ delta)


# %% output_layer_only
# en: Only the last layer gets its gradients. Is the return inside the loop, or is the loop missing or empty?
# fr: Seule la dernière couche reçoit ses gradients. Le return est-il dans la boucle, ou la boucle est-elle absente ou vide ?
# -     return d_weights, d_biases
# +         return d_weights, d_biases


# %% output_layer_only
# -     d_weights, d_biases = [], []
# +     d_weights = [np.zeros(W.shape) for W in weights]
# +     d_biases = [np.zeros((1, W.shape[1])) for W in weights]
# -         d_weights.insert(0, activations[i].T @ delta)
# -         d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# +         d_weights[i] = activations[i].T @ delta
# +         d_biases[i] = delta.sum(axis=0, keepdims=True)
# -     return d_weights, d_biases
# +         return d_weights, d_biases


# %% output_layer_only
# -     d_weights, d_biases = [], []
# +     d_weights = [None] * len(weights)
# +     d_biases = [None] * len(weights)
# -         d_weights.insert(0, activations[i].T @ delta)
# -         d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# +         d_weights[i] = activations[i].T @ delta
# +         d_biases[i] = delta.sum(axis=0, keepdims=True)
# -     return d_weights, d_biases
# +         return d_weights, d_biases


# %% first_layer_skipped
# en: Layer 0 gets no gradients. Does the loop reach it? A range stops before its end value, when it counts down too.
# fr: La couche 0 ne reçoit pas de gradients. La boucle l'atteint-elle ? Un range s'arrête avant sa borne, même en descendant.
# - for i in reversed(range(len(weights))):
# + for i in range(len(weights) - 1, 0, -1):


# %% first_layer_skipped
# -     d_weights, d_biases = [], []
# +     d_weights = [np.zeros(W.shape) for W in weights]
# +     d_biases = [np.zeros((1, W.shape[1])) for W in weights]
# -     for i in reversed(range(len(weights))):
# -         d_weights.insert(0, activations[i].T @ delta)
# -         d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# +     for i in range(len(weights) - 1, 0, -1):
# +         d_weights[i] = activations[i].T @ delta
# +         d_biases[i] = delta.sum(axis=0, keepdims=True)


# %% first_layer_skipped
# -     d_weights, d_biases = [], []
# +     d_weights = [None] * len(weights)
# +     d_biases = [None] * len(weights)
# -     for i in reversed(range(len(weights))):
# -         d_weights.insert(0, activations[i].T @ delta)
# -         d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# +     for i in range(len(weights) - 1, 0, -1):
# +         d_weights[i] = activations[i].T @ delta
# +         d_biases[i] = delta.sum(axis=0, keepdims=True)


# %% first_layer_skipped
def backprop(weights, zs, activations, Y):
    d_weights = [np.zeros(W.shape) for W in weights]
    d_biases = [np.zeros((1, W.shape[1])) for W in weights]
    delta = activations[-1] - Y
    d_weights[-1] = activations[-2].T @ delta
    d_biases[-1] = delta.sum(axis=0, keepdims=True)
    for i in range(len(weights) - 2, 0, -1):
        delta = (delta @ weights[i + 1].T) * sigmoid_prime(zs[i])
        d_weights[i] = activations[i].T @ delta
        d_biases[i] = delta.sum(axis=0, keepdims=True)
    return d_weights, d_biases


# %% first_layer_skipped
def backprop(weights, zs, activations, Y):
    d_weights = [None] * len(weights)
    d_biases = [None] * len(weights)
    delta = activations[-1] - Y
    d_weights[-1] = activations[-2].T @ delta
    d_biases[-1] = delta.sum(axis=0, keepdims=True)
    for i in range(len(weights) - 2, 0, -1):
        delta = (delta @ weights[i + 1].T) * sigmoid_prime(zs[i])
        d_weights[i] = activations[i].T @ delta
        d_biases[i] = delta.sum(axis=0, keepdims=True)
    return d_weights, d_biases


# %% first_layer_skipped
def backprop(weights, zs, activations, Y):
    delta = activations[-1] - Y
    d_weights = [activations[-2].T @ delta]
    d_biases = [delta.sum(axis=0, keepdims=True)]
    for i in range(len(weights) - 2, 0, -1):
        delta = (delta @ weights[i + 1].T) * sigmoid_prime(zs[i])
        d_weights.insert(0, activations[i].T @ delta)
        d_biases.insert(0, delta.sum(axis=0, keepdims=True))
    return d_weights, d_biases


# %% two_layers_at_most
# en: Only the last two layers get their gradients. The network may have any number of layers: does a loop go through them all?
# fr: Seules les deux dernières couches reçoivent leurs gradients. Le réseau peut avoir un nombre quelconque de couches : une boucle les parcourt-elle toutes ?
# - for i in reversed(range(len(weights))):
# + for i in list(reversed(range(len(weights))))[:2]:


# %% first_layer_only_stored
# en: Only the gradients of layer 0 are kept. Is each layer's stored inside the loop, in lists that are created before it?
# fr: Seuls les gradients de la couche 0 sont gardés. Ceux de chaque couche sont-ils ajoutés, à chaque tour, à des listes créées avant la boucle ?
# -     for i in reversed(range(len(weights))):
# +     for i in reversed(range(len(weights))):
# +         d_weights, d_biases = [], []


# %% loop_runs_forwards
# en: The layers are visited first to last. The error is known at the output, so the loop must start there.
# fr: Les couches sont parcourues de la première à la dernière. L'erreur est connue en sortie : la boucle doit partir de là.
# -     for i in reversed(range(len(weights))):
# -         d_weights.insert(0, activations[i].T @ delta)
# -         d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# +     for i in range(len(weights)):
# +         d_weights.append(activations[i].T @ delta)
# +         d_biases.append(delta.sum(axis=0, keepdims=True))


# %% stops_one_layer_early
# en: The error is not passed back to layer 0, which reuses that of layer 1. Check the condition that stops it.
# fr: L'erreur ne remonte pas jusqu'à la couche 0, qui réutilise celle de la couche 1. Vérifiez la condition qui l'arrête.
# - if i > 0:
# + if i > 1:


# %% passed_back_to_inputs
# en: The error is also passed back from layer 0, where there is no layer before, and the index -1 then means the last Z. Where should it stop?
# fr: L'erreur remonte aussi depuis la couche 0, qui n'a pas de couche précédente : l'indice -1 désigne alors le dernier Z. Où faut-il s'arrêter ?
# - if i > 0:
# + if i >= 0:


# %% labels_flattened
# en: Y and the output no longer have the same shape when they are subtracted. Both are given in the right shape: do not flatten or transpose them.
# fr: Y et la sortie n'ont plus la même forme au moment de la soustraction. Ils sont fournis avec la bonne forme : ne les aplatissez pas, ne les transposez pas.
# - delta = activations[-1] - Y
# + delta = activations[-1] - Y.flatten()


# %% labels_flattened
# - delta = activations[-1] - Y
# + delta = activations[-1] - Y.T


# %% labels_flattened
# - delta = activations[-1] - Y
# + delta = activations[-1] - Y.reshape(-1, 1)


# %% first_label_column_only
# en: Every output unit is compared with the first column of Y. Each has its own column.
# fr: Tous les neurones de sortie sont comparés à la première colonne de Y. Chacun a sa propre colonne.
# - delta = activations[-1] - Y
# + delta = activations[-1] - Y[:, :1]


# %% one_example_counts
# en: A gradient comes from one example only, the first or the last. Is each example's share added to the total, and does the loop run to its end?
# fr: Un gradient ne vient que d'un seul exemple, le premier ou le dernier. La part de chaque exemple est-elle ajoutée au total, et la boucle va-t-elle jusqu'au bout ?
def backprop(weights, zs, activations, Y):
    d_weights = [np.zeros(W.shape) for W in weights]
    d_biases = [np.zeros((1, W.shape[1])) for W in weights]
    for k in range(len(Y)):
        delta = activations[-1][k : k + 1] - Y[k]
        for i in reversed(range(len(weights))):
            d_weights[i] = np.outer(activations[i][k], delta)
            d_biases[i] = delta
            if i > 0:
                delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1][k])
    return d_weights, d_biases


# %% one_example_counts
def backprop(weights, zs, activations, Y):
    d_weights = [np.zeros(W.shape) for W in weights]
    d_biases = [np.zeros((1, W.shape[1])) for W in weights]
    for k in range(len(Y)):
        delta = activations[-1][k : k + 1] - Y[k]
        for i in reversed(range(len(weights))):
            d_weights[i] = np.outer(activations[i][k], delta)
            d_biases[i] += delta
            if i > 0:
                delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1][k])
    return d_weights, d_biases


# %% one_example_counts
def backprop(weights, zs, activations, Y):
    d_weights = [np.zeros(W.shape) for W in weights]
    d_biases = [np.zeros((1, W.shape[1])) for W in weights]
    for k in range(len(Y)):
        delta = activations[-1][k : k + 1] - Y[k]
        for i in reversed(range(len(weights))):
            d_weights[i] += np.outer(activations[i][k], delta)
            d_biases[i] += delta
            if i > 0:
                delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1][k])
        return d_weights, d_biases


# %% one_example_skipped
# en: The first or the last example is left out of the gradients. Where does the loop start, and where does it stop?
# fr: Le premier ou le dernier exemple manque dans les gradients. Où commence la boucle, et où s'arrête-t-elle ?
def backprop(weights, zs, activations, Y):
    d_weights = [np.zeros(W.shape) for W in weights]
    d_biases = [np.zeros((1, W.shape[1])) for W in weights]
    for k in range(1, len(Y)):
        delta = activations[-1][k : k + 1] - Y[k]
        for i in reversed(range(len(weights))):
            d_weights[i] += np.outer(activations[i][k], delta)
            d_biases[i] += delta
            if i > 0:
                delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1][k])
    return d_weights, d_biases


# %% one_example_skipped
def backprop(weights, zs, activations, Y):
    d_weights = [np.zeros(W.shape) for W in weights]
    d_biases = [np.zeros((1, W.shape[1])) for W in weights]
    for k in range(len(Y) - 1):
        delta = activations[-1][k : k + 1] - Y[k]
        for i in reversed(range(len(weights))):
            d_weights[i] += np.outer(activations[i][k], delta)
            d_biases[i] += delta
            if i > 0:
                delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1][k])
    return d_weights, d_biases


# %% no_layer_visited
# en: No layer gets its gradients. Does the loop run at all, and are its results stored? A range that counts down needs a negative step.
# fr: Aucune couche ne reçoit ses gradients. La boucle s'exécute-t-elle, et ses résultats sont-ils rangés ? Un range qui descend a besoin d'un pas négatif.
# - for i in reversed(range(len(weights))):
# + for i in range(len(weights) - 1, -1):


# %% no_layer_visited
# -     d_weights, d_biases = [], []
# +     d_weights = [np.zeros(W.shape) for W in weights]
# +     d_biases = [np.zeros((1, W.shape[1])) for W in weights]
# -     for i in reversed(range(len(weights))):
# -         d_weights.insert(0, activations[i].T @ delta)
# -         d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# +     for i in range(len(weights) - 1, -1):
# +         d_weights[i] = activations[i].T @ delta
# +         d_biases[i] = delta.sum(axis=0, keepdims=True)


# %% no_layer_visited
# -     d_weights, d_biases = [], []
# +     d_weights = [None] * len(weights)
# +     d_biases = [None] * len(weights)
# -     for i in reversed(range(len(weights))):
# -         d_weights.insert(0, activations[i].T @ delta)
# -         d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# +     for i in range(len(weights) - 1, -1):
# +         d_weights[i] = activations[i].T @ delta
# +         d_biases[i] = delta.sum(axis=0, keepdims=True)


# %% bias_gradients_missing
# en: The biases get no gradients. They have theirs too, from the same error as the weights.
# fr: Les biais ne reçoivent pas de gradients. Ils ont aussi les leurs, tirés de la même erreur que ceux des poids.
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, np.zeros((1, delta.shape[1])))


# %% bias_gradients_missing
# - return d_weights, d_biases
# + return d_weights, []


# %% one_list_for_both
# en: d_weights and d_biases hold the same arrays. Are there really two separate lists, and are both returned?
# fr: d_weights et d_biases contiennent les mêmes tableaux. Y a-t-il bien deux listes distinctes, toutes deux renvoyées ?
# - d_weights, d_biases = [], []
# + d_weights = d_biases = []


# %% one_list_for_both
# - d_weights, d_biases = [], []
# + d_weights = d_biases = []
# -         d_weights.insert(0, activations[i].T @ delta)
# -         d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# +         d_weights.append(activations[i].T @ delta)
# +         d_biases.append(delta.sum(axis=0, keepdims=True))
# - return d_weights, d_biases
# + return d_weights[::-1], d_biases[::-1]


# %% one_list_for_both
# - d_weights, d_biases = [], []
# + d_weights = d_biases = [None] * len(weights)
# -         d_weights.insert(0, activations[i].T @ delta)
# -         d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# +         d_weights[i] = activations[i].T @ delta
# +         d_biases[i] = delta.sum(axis=0, keepdims=True)


# %% passed_back_too_soon
# en: The error is passed back before this layer's gradients are taken. Each layer's gradients use that layer's own error.
# fr: L'erreur remonte avant le calcul des gradients de la couche. Les gradients d'une couche utilisent l'erreur de cette couche.
# -     for i in reversed(range(len(weights))):
# +     for i in reversed(range(len(weights))):
# +         if i > 0:
# +             delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# -         d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# -         if i > 0:
# -             delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# +         d_biases.insert(0, delta.sum(axis=0, keepdims=True))


# %% passed_back_too_soon
# -             delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# +             delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# +             d_biases[0] = delta.sum(axis=0, keepdims=True)


# %% output_error_reused
# en: A hidden layer uses the error of the output where it needs another one. Is the error replaced by the new one at each turn of the loop?
# fr: Une couche cachée utilise l'erreur de la sortie là où il en faut une autre. L'erreur est-elle remplacée par la nouvelle à chaque tour de boucle ?
# -     d_weights, d_biases = [], []
# +     error = activations[-1] - Y
# +     d_weights, d_biases = [], []
# - delta = activations[-1] - Y
# + delta = error
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (error @ weights[i].T) * sigmoid_prime(zs[i - 1])


# %% output_error_reused
# -     d_weights, d_biases = [], []
# +     error = activations[-1] - Y
# +     d_weights, d_biases = [], []
# - delta = activations[-1] - Y
# + delta = error
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = np.dot(error, weights[i].T) * sigmoid_prime(zs[i - 1])


# %% output_error_reused
# -     d_weights, d_biases = [], []
# +     error = activations[-1] - Y
# +     d_weights, d_biases = [], []
# - delta = activations[-1] - Y
# + delta = error
# - d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# + d_biases.insert(0, error.sum(axis=0, keepdims=True))


# %% slope_before_product
# en: The slope is multiplied in before the product with the weights. It comes after; * and @ are done from left to right, so check the brackets.
# fr: La multiplication par la pente précède le produit par les poids. Elle vient après ; * et @ s'effectuent de gauche à droite, vérifiez donc les parenthèses.
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = sigmoid_prime(zs[i - 1]) * delta @ weights[i].T


# %% slope_before_product
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = delta @ (weights[i].T * sigmoid_prime(zs[i - 1]))


# %% slope_matrix_product
# en: The slope enters through a matrix product. Each unit's error is multiplied by its own slope, element by element.
# fr: La pente intervient par un produit matriciel. L'erreur de chaque neurone est multipliée par sa propre pente, élément par élément.
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = delta @ weights[i].T @ sigmoid_prime(zs[i - 1])


# %% output_rounded
# en: The error at the output uses the predicted class. It needs the probability itself.
# fr: L'erreur en sortie utilise la classe prédite. Il faut la probabilité elle-même.
# - delta = activations[-1] - Y
# + delta = np.round(activations[-1]) - Y


# %% output_error_not_a_difference
# en: The error at the output is not the output minus Y. Look again at step 1 of the lesson.
# fr: L'erreur en sortie n'est pas la sortie moins Y. Relisez l'étape 1 de la leçon.
# - delta = activations[-1] - Y
# + delta = activations[-1] + Y


# %% output_error_not_a_difference
# - delta = activations[-1] - Y
# + delta = activations[-1]


# %% output_error_not_a_difference
# -     d_weights, d_biases = [], []
# +     A = activations[-1]
# +     d_weights, d_biases = [], []
# - delta = activations[-1] - Y
# + delta = -(Y * np.log(A) + (1 - Y) * np.log(1 - A))


# %% output_error_not_a_difference
# -     d_weights, d_biases = [], []
# +     A = activations[-1]
# +     d_weights, d_biases = [], []
# - delta = activations[-1] - Y
# + delta = -Y / A * sigmoid_prime(zs[-1])


# %% output_error_not_a_difference
# -     d_weights, d_biases = [], []
# +     A = activations[-1]
# +     d_weights, d_biases = [], []
# - delta = activations[-1] - Y
# + delta = (A - Y) / A * (1 - A) * sigmoid_prime(zs[-1])


# %% weights_returned
# en: That is the weights after a step. backprop returns the gradients themselves.
# fr: Ce sont les poids après un pas. backprop renvoie les gradients eux-mêmes.
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, weights[i] - activations[i].T @ delta)


# %% weights_returned
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, weights[i] - 0.1 * activations[i].T @ delta)


# %% gradients_in_integers
# en: When Y holds integers, the error loses its decimals. An array made from Y, by a copy or by zeros_like, holds integers too.
# fr: Quand Y contient des entiers, l'erreur perd ses décimales. Un tableau créé à partir de Y, par copie ou avec zeros_like, contient lui aussi des entiers.
# -     delta = activations[-1] - Y
# +     delta = np.zeros_like(Y)
# +     delta[:] = activations[-1] - Y


# %% one_unit_passed_back
# en: Only one unit's error is passed back. A unit feeds all those of the next layer, so their shares add up.
# fr: L'erreur d'un seul neurone remonte. Un neurone alimente tous ceux de la couche suivante : leurs parts s'additionnent.
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta[:, :1] @ weights[i].T[:1]) * sigmoid_prime(zs[i - 1])


# %% one_unit_passed_back
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta[:, -1:] @ weights[i].T[-1:]) * sigmoid_prime(zs[i - 1])


# %% averaged_going_back
# en: The error is divided by the number of examples as it goes back. The loss is a sum, not a mean.
# fr: L'erreur est divisée par le nombre d'exemples en remontant. La perte est une somme, pas une moyenne.
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1]) / len(Y)


# %% slope_miswritten
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) * activations[i] * (1 - zs[i - 1])


# %% slope_miswritten
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].T) * activations[i] * (1 + activations[i])


# %% gradients_averaged
# -     d_weights, d_biases = [], []
# +     n = len(Y)
# +     d_weights, d_biases = [], []
# -         d_weights.insert(0, activations[i].T @ delta)
# -         d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# +         d_weights.insert(0, activations[i].T @ delta / n)
# +         d_biases.insert(0, delta.mean())


# %% results_swapped
# - return d_weights, d_biases
# + return d_biases, d_weights


# %% changed_argument
# -     delta = activations[-1] - Y
# +     delta = activations[-1]
# +     delta -= Y


# %% changed_argument
# - delta = activations[-1] - Y
# + delta = activations.pop() - Y


# %% uses_none
# -         d_weights.insert(0, activations[i].T @ delta)
# -         d_biases.insert(0, delta.sum(axis=0, keepdims=True))
# +         d_weights.append(activations[i].T @ delta)
# +         d_biases.append(delta.sum(axis=0, keepdims=True))
# - return d_weights, d_biases
# + return d_weights.reverse(), d_biases.reverse()


# %% index_out_of_range
# - for i in reversed(range(len(weights))):
# + for i in range(len(weights), -1, -1):


# %% uphill
# en: Weights or biases move along their gradient, which raises the loss. A descent goes the other way.
# fr: Des poids ou des biais avancent dans le sens de leur gradient, ce qui augmente la perte. Une descente va dans l'autre sens.
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] + learning_rate * d_weights[i])
        new_biases.append(biases[i] + learning_rate * d_biases[i])
    return new_weights, new_biases


# %% uphill
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] + learning_rate * d_weights[i])
        new_biases.append(biases[i] - learning_rate * d_biases[i])
    return new_weights, new_biases


# %% uphill
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i])
        new_biases.append(biases[i] + learning_rate * d_biases[i])
    return new_weights, new_biases


# %% rate_missing
# en: A gradient is subtracted whole. Does the learning rate scale the step, for the weights and for the biases?
# fr: Un gradient est soustrait en entier. Le taux d'apprentissage règle-t-il le pas, pour les poids comme pour les biais ?
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - d_weights[i])
        new_biases.append(biases[i] - d_biases[i])
    return new_weights, new_biases


# %% rate_missing
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - d_weights[i])
        new_biases.append(biases[i] - learning_rate * d_biases[i])
    return new_weights, new_biases


# %% rate_missing
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i])
        new_biases.append(biases[i] - d_biases[i])
    return new_weights, new_biases


# %% rate_fixed
# en: The size of the step is a fixed number. It must follow the argument learning_rate.
# fr: La taille du pas est un nombre fixe. Elle doit dépendre de l'argument learning_rate.
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - 0.1 * d_weights[i])
        new_biases.append(biases[i] - 0.1 * d_biases[i])
    return new_weights, new_biases


# %% rate_fixed
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - 0.01 * d_weights[i])
        new_biases.append(biases[i] - 0.01 * d_biases[i])
    return new_weights, new_biases


# %% rate_misplaced
# en: The learning rate is in the wrong place. It multiplies the gradient, once, and nothing else.
# fr: Le taux d'apprentissage est mal placé. Il multiplie le gradient, une seule fois, et rien d'autre.
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append((weights[i] - d_weights[i]) * learning_rate)
        new_biases.append((biases[i] - d_biases[i]) * learning_rate)
    return new_weights, new_biases


# %% rate_misplaced
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(learning_rate * weights[i] - d_weights[i])
        new_biases.append(learning_rate * biases[i] - d_biases[i])
    return new_weights, new_biases


# %% rate_misplaced
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append((weights[i] - learning_rate) * d_weights[i])
        new_biases.append((biases[i] - learning_rate) * d_biases[i])
    return new_weights, new_biases


# %% rate_misplaced
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - d_weights[i] / learning_rate)
        new_biases.append(biases[i] - d_biases[i] / learning_rate)
    return new_weights, new_biases


# %% rate_misplaced
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate - d_weights[i])
        new_biases.append(biases[i] - learning_rate - d_biases[i])
    return new_weights, new_biases


# %% rate_misplaced
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate + d_weights[i])
        new_biases.append(biases[i] - learning_rate + d_biases[i])
    return new_weights, new_biases


# %% rate_misplaced
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate**2 * d_weights[i])
        new_biases.append(biases[i] - learning_rate**2 * d_biases[i])
    return new_weights, new_biases


# %% step_alone
# en: That is the step alone. The new value starts from the old one.
# fr: C'est le pas tout seul. La nouvelle valeur part de l'ancienne.
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(-learning_rate * d_weights[i])
        new_biases.append(-learning_rate * d_biases[i])
    return new_weights, new_biases


# %% step_alone
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(learning_rate * d_weights[i])
        new_biases.append(learning_rate * d_biases[i])
    return new_weights, new_biases


# %% subtraction_reversed
# en: The subtraction is the wrong way round. The step is taken from the old value, not the old value from the step.
# fr: La soustraction est à l'envers. On retire le pas de l'ancienne valeur, et non l'inverse.
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(learning_rate * d_weights[i] - weights[i])
        new_biases.append(learning_rate * d_biases[i] - biases[i])
    return new_weights, new_biases


# %% value_and_gradient_swapped
# en: The values and their gradients have swapped roles. Check the order of the names.
# fr: Les valeurs et leurs gradients ont échangé leurs rôles. Vérifiez l'ordre des noms.
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(d_weights[i] - learning_rate * weights[i])
        new_biases.append(d_biases[i] - learning_rate * biases[i])
    return new_weights, new_biases


# %% gradient_not_used
# en: A step does not follow the gradient alone. It is the learning rate times the gradient: is another array used, or none?
# fr: Un des pas ne dépend pas uniquement du gradient. Il doit valoir le taux d'apprentissage fois le gradient : utilisez-vous un autre tableau, ou aucun ?
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * weights[i])
        new_biases.append(biases[i] - learning_rate * biases[i])
    return new_weights, new_biases


# %% gradient_not_used
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * weights[i])
        new_biases.append(biases[i] - learning_rate * d_biases[i])
    return new_weights, new_biases


# %% gradient_not_used
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i])
        new_biases.append(biases[i] - learning_rate * biases[i])
    return new_weights, new_biases


# %% gradient_not_used
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate)
        new_biases.append(biases[i] - learning_rate)
    return new_weights, new_biases


# %% gradient_not_used
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i] * weights[i])
        new_biases.append(biases[i] - learning_rate * d_biases[i] * biases[i])
    return new_weights, new_biases


# %% biases_not_moved
# en: The biases come back unchanged. They take a step too: are the new ones computed, and returned?
# fr: Les biais sont renvoyés inchangés. Eux aussi font un pas : les nouveaux sont-ils calculés, et renvoyés ?
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i])
        new_biases.append(biases[i].copy())
    return new_weights, new_biases


# %% weights_not_moved
# en: The weights come back unchanged. Are the new ones stored, and returned? Assigning to a loop's variable does not change the list.
# fr: Les poids sont renvoyés inchangés. Les nouveaux sont-ils rangés, et renvoyés ? Affecter la variable d'une boucle ne modifie pas la liste.
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    for W, B, dW, dB in zip(weights, biases, d_weights, d_biases):
        W = W - learning_rate * dW
        B = B - learning_rate * dB
    return weights, biases


# %% weights_not_moved
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i])
        new_biases.append(biases[i] - learning_rate * d_biases[i])
    return weights, new_biases


# %% lists_mixed
# en: The weights' lists and the biases' lists are mixed up. Each array moves by its own gradient: check a line that was copied.
# fr: Les listes des poids et celles des biais sont mélangées. Chaque tableau suit son propre gradient : vérifiez une ligne recopiée.
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i])
        new_biases.append(biases[i] - learning_rate * d_weights[i])
    return new_weights, new_biases


# %% lists_mixed
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_biases[i])
        new_biases.append(biases[i] - learning_rate * d_biases[i])
    return new_weights, new_biases


# %% lists_mixed
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i])
        new_biases.append(weights[i] - learning_rate * d_biases[i])
    return new_weights, new_biases


# %% lists_mixed
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i])
        new_biases.append(weights[i] - learning_rate * d_weights[i])
    return new_weights, new_biases


# %% lists_mixed
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_biases[i])
        new_biases.append(biases[i] - learning_rate * d_weights[i])
    return new_weights, new_biases


# %% step_first_layer_only
# en: Only the first layer takes its step. Is the return inside the loop, or is the loop missing?
# fr: Seule la première couche fait son pas. Le return est-il dans la boucle, ou la boucle manque-t-elle ?
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i])
        new_biases.append(biases[i] - learning_rate * d_biases[i])
        return new_weights, new_biases


# %% step_first_layer_only
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    weights, biases = list(weights), list(biases)
    for i in range(len(weights)):
        weights[i] = weights[i] - learning_rate * d_weights[i]
        biases[i] = biases[i] - learning_rate * d_biases[i]
        return weights, biases


# %% step_layer_skipped
# en: The first or the last layer takes no step. Where does the loop start, and where does it stop?
# fr: La première ou la dernière couche ne fait pas son pas. Où commence la boucle, et où s'arrête-t-elle ?
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights) - 1):
        new_weights.append(weights[i] - learning_rate * d_weights[i])
        new_biases.append(biases[i] - learning_rate * d_biases[i])
    return new_weights, new_biases


# %% step_layer_skipped
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(1, len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i])
        new_biases.append(biases[i] - learning_rate * d_biases[i])
    return new_weights, new_biases


# %% step_last_layer_only
# en: Only the last layer is kept. Is each layer stored inside the loop, in lists that are created before it?
# fr: Seule la dernière couche est gardée. Chaque couche est-elle ajoutée, à son tour de boucle, à des listes créées avant la boucle ?
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights, new_biases = [], []
        new_weights.append(weights[i] - learning_rate * d_weights[i])
        new_biases.append(biases[i] - learning_rate * d_biases[i])
    return new_weights, new_biases


# %% step_last_layer_only
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    for i in range(len(weights)):
        W = weights[i] - learning_rate * d_weights[i]
        B = biases[i] - learning_rate * d_biases[i]
    return W, B


# %% step_divided
# en: The step is divided by a size. The gradients are used as they are given.
# fr: Le pas est divisé par une taille. Les gradients s'utilisent tels qu'ils sont fournis.
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i] / len(weights))
        new_biases.append(biases[i] - learning_rate * d_biases[i] / len(biases))
    return new_weights, new_biases


# %% step_divided
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i] / len(weights[i]))
        new_biases.append(biases[i] - learning_rate * d_biases[i] / len(biases[i]))
    return new_weights, new_biases


# %% gradient_reduced
# en: A gradient is reduced to one number, so all entries move alike. Each entry has a gradient of its own.
# fr: Un gradient est réduit à un seul nombre : toutes les valeurs varient de la même façon. Chacune a son propre gradient.
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i])
        new_biases.append(biases[i] - learning_rate * d_biases[i].sum())
    return new_weights, new_biases


# %% gradient_reduced
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i])
        new_biases.append(biases[i] - learning_rate * d_biases[i].mean())
    return new_weights, new_biases


# %% step_layer_skipped
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights = [W.copy() for W in weights]
    new_biases = [B.copy() for B in biases]
    for i in range(len(weights) - 1):
        new_weights[i] -= learning_rate * d_weights[i]
        new_biases[i] -= learning_rate * d_biases[i]
    return new_weights, new_biases


# %% step_layer_skipped
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights = [W.copy() for W in weights]
    new_biases = [B.copy() for B in biases]
    for i in range(1, len(weights)):
        new_weights[i] -= learning_rate * d_weights[i]
        new_biases[i] -= learning_rate * d_biases[i]
    return new_weights, new_biases


# %% step_outside_loop
# en: Only the last layer takes its step, for the weights or for the biases. Is each line of the update inside the loop?
# fr: Seule la dernière couche fait son pas, pour les poids ou pour les biais. Chaque ligne de la mise à jour est-elle dans la boucle ?
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i])
    new_biases.append(biases[i] - learning_rate * d_biases[i])
    return new_weights, new_biases


# %% step_outside_loop
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights = [W.copy() for W in weights]
    new_biases = [B.copy() for B in biases]
    for i in range(len(weights)):
        new_weights[i] -= learning_rate * d_weights[i]
    new_biases[i] -= learning_rate * d_biases[i]
    return new_weights, new_biases


# %% step_lists_shared
# en: The new weights and the new biases end up in the same list. Are there really two separate lists?
# fr: Les nouveaux poids et les nouveaux biais se retrouvent dans la même liste. Y a-t-il bien deux listes distinctes ?
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights = new_biases = []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i])
        new_biases.append(biases[i] - learning_rate * d_biases[i])
    return new_weights, new_biases


# %% step_lists_shared
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i])
        new_weights.append(biases[i] - learning_rate * d_biases[i])
    return new_weights, new_biases


# %% gradient_of_other_layer
# en: A layer moves by the gradient of another layer. The four lists are all in the same order.
# fr: Une couche suit le gradient d'une autre couche. Les quatre listes sont toutes dans le même ordre.
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[0])
        new_biases.append(biases[i] - learning_rate * d_biases[0])
    return new_weights, new_biases


# %% gradient_of_other_layer
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[-1 - i])
        new_biases.append(biases[i] - learning_rate * d_biases[-1 - i])
    return new_weights, new_biases


# %% gradient_of_other_layer
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i - 1])
        new_biases.append(biases[i] - learning_rate * d_biases[i - 1])
    return new_weights, new_biases


# %% old_layers_kept
# en: The new arrays are added after the old ones. The new lists should start empty, or have their entries replaced.
# fr: Les nouveaux tableaux sont ajoutés à la suite des anciens. Les nouvelles listes doivent partir vides, ou voir leurs éléments remplacés.
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = list(weights), list(biases)
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i])
        new_biases.append(biases[i] - learning_rate * d_biases[i])
    return new_weights, new_biases


# %% step_rows_listed
# en: A list receives the rows of an array one by one. += and extend do that: each array must go in whole.
# fr: Une liste reçoit une à une les lignes d'un tableau. C'est ce que font += et extend : chaque tableau doit y entrer en entier.
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.extend(weights[i] - learning_rate * d_weights[i])
        new_biases.extend(biases[i] - learning_rate * d_biases[i])
    return new_weights, new_biases


# %% changed_argument
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    for i in range(len(weights)):
        weights[i] -= learning_rate * d_weights[i]
        biases[i] -= learning_rate * d_biases[i]
    return weights, biases


# %% changed_argument
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    weights, biases = weights.copy(), biases.copy()
    for i in range(len(weights)):
        weights[i] -= learning_rate * d_weights[i]
        biases[i] -= learning_rate * d_biases[i]
    return weights, biases


# %% changed_argument
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    for i in range(len(weights)):
        weights[i] = weights[i] - learning_rate * d_weights[i]
        biases[i] = biases[i] - learning_rate * d_biases[i]
    return weights, biases


# %% arithmetic_on_list
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    return weights - learning_rate * d_weights, biases - learning_rate * d_biases


# %% results_swapped
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights, new_biases = [], []
    for i in range(len(weights)):
        new_weights.append(weights[i] - learning_rate * d_weights[i])
        new_biases.append(biases[i] - learning_rate * d_biases[i])
    return new_biases, new_weights


# %% reshape_for_transpose
# en: The numbers of a weight matrix get mixed up on the way back. Is it reshaped, where it should be transposed?
# fr: Les valeurs d'une matrice de poids sont mélangées pendant la rétropropagation. Y a-t-il un reshape, là où il faut transposer ?
# - delta = (delta @ weights[i].T) * sigmoid_prime(zs[i - 1])
# + delta = (delta @ weights[i].reshape(weights[i].shape[::-1])) * sigmoid_prime(zs[i - 1])


# %% fails_on_sure_outputs
# -     delta = activations[-1] - Y
# +     A = np.clip(activations[-1], 1e-3, 1 - 1e-3)
# +     delta = (A - Y) / (A * (1 - A)) * sigmoid_prime(zs[-1])


# %% rows_mixed
# - d_weights.insert(0, activations[i].T @ delta)
# + d_weights.insert(0, np.einsum("ni,mj->ij", activations[i], delta))


# %% not_new_arrays
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights = [W - learning_rate * dW if dW.any() else W for W, dW in zip(weights, d_weights)]
    return new_weights, [B - learning_rate * dB for B, dB in zip(biases, d_biases)]


# %% bias_step_for_each_input
# en: Each bias moves once for every input of its layer. Is its update inside the loop over the rows of the weights?
# fr: Chaque biais bouge une fois par entrée de sa couche. Sa mise à jour est-elle dans la boucle sur les lignes des poids ?
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights = [W - learning_rate * dW for W, dW in zip(weights, d_weights)]
    return new_weights, [
        B - len(W) * learning_rate * dB for W, B, dB in zip(weights, biases, d_biases)
    ]


# %% fails_on_large_values
def gradient_step(weights, biases, d_weights, d_biases, learning_rate):
    new_weights = [W - learning_rate * dW.clip(-50, 50) for W, dW in zip(weights, d_weights)]
    return new_weights, [B - learning_rate * dB for B, dB in zip(biases, d_biases)]
