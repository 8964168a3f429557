# %% flat_labels
# - Y = (X[:, 0] * X[:, 1] > 0).astype(int).reshape(n, 1)
# + Y = (X[:, 0] * X[:, 1] > 0).astype(int)


# %% boolean_labels
# - Y = (X[:, 0] * X[:, 1] > 0).astype(int).reshape(n, 1)
# + Y = (X[:, 0] * X[:, 1] > 0).reshape(n, 1)


# %% list_not_array
# - return X, Y
# + return X, Y.tolist()


# %% labels_not_zero_or_one
# - Y = (X[:, 0] * X[:, 1] > 0).astype(int).reshape(n, 1)
# + Y = np.sign(X[:, 0] * X[:, 1]).reshape(n, 1)


# %% labels_not_zero_or_one
# - Y = (X[:, 0] * X[:, 1] > 0).astype(int).reshape(n, 1)
# + Y = (X[:, 0] * X[:, 1]).reshape(n, 1)


# %% classes_swapped
# - Y = (X[:, 0] * X[:, 1] > 0).astype(int).reshape(n, 1)
# + Y = (X[:, 0] * X[:, 1] < 0).astype(int).reshape(n, 1)


# %% wrong_quadrant
# - Y = (X[:, 0] * X[:, 1] > 0).astype(int).reshape(n, 1)
# + Y = ((X[:, 0] > 0) & (X[:, 1] > 0)).astype(int).reshape(n, 1)


# %% wrong_quadrant
# - Y = (X[:, 0] * X[:, 1] > 0).astype(int).reshape(n, 1)
# + Y = (X[:, 0] > 0).astype(int).reshape(n, 1)


# %% one_class_only
# - Y = (X[:, 0] * X[:, 1] > 0).astype(int).reshape(n, 1)
# + Y = (X[:, 0] * X[:, 0] > 0).astype(int).reshape(n, 1)


# %% one_class_only
def quadrants(n, rng):
    X = rng.standard_normal((n, 2))
    Y = np.zeros((n, 1))
    for i in range(n):
        if X[i, 0] * X[i, 1] > 0:
            Y[i] = 1
        return X, Y


# %% not_by_signs
# - Y = (X[:, 0] * X[:, 1] > 0).astype(int).reshape(n, 1)
# + Y = (X[:, 0] + X[:, 1] > 0).astype(int).reshape(n, 1)


# %% not_by_signs
# - Y = (X[:, 0] * X[:, 1] > 0).astype(int).reshape(n, 1)
# + Y = (X[:, 0] * X[:, 1] > 0.5).astype(int).reshape(n, 1)


# %% not_by_signs
# - return X, Y
# + return rng.standard_normal((n, 2)), Y


# %% one_label_missed
# -     Y = (X[:, 0] * X[:, 1] > 0).astype(int).reshape(n, 1)
# +     Y = np.zeros((n, 1))
# +     for i in range(n - 1):
# +         if X[i, 0] * X[i, 1] > 0:
# +             Y[i] = 1


# %% not_normal
# - X = rng.standard_normal((n, 2))
# + X = rng.uniform(-1, 1, (n, 2))


# %% not_normal
# - X = rng.standard_normal((n, 2))
# + X = rng.random((n, 2))


# %% rescaled_draws
# - X = rng.standard_normal((n, 2))
# + X = rng.normal(1, 1, (n, 2))


# %% rescaled_draws
# - X = rng.standard_normal((n, 2))
# + X = rng.normal(0, 2, (n, 2))


# %% repeated_draws
# -     X = rng.standard_normal((n, 2))
# +     x = rng.standard_normal(n)
# +     X = np.column_stack([x, x])


# %% repeated_draws
# - X = rng.standard_normal((n, 2))
# + X = rng.standard_normal((n, 2)).round(2)


# %% not_from_rng
# - X = rng.standard_normal((n, 2))
# + X = np.random.randn(n, 2)


# %% ignores_rng
# - X = rng.standard_normal((n, 2))
# + X = np.random.default_rng(0).standard_normal((n, 2))


# %% unknown_name
# - X = rng.standard_normal((n, 2))
# + X = rng.randn(n, 2)


# %% transposed
def quadrants(n, rng):
    X = rng.standard_normal((2, n))
    Y = (X[0] * X[1] > 0).astype(int).reshape(n, 1)
    return X, Y


# %% results_swapped
# - return X, Y
# + return Y, X


# %% array_in_condition
# - Y = (X[:, 0] * X[:, 1] > 0).astype(int).reshape(n, 1)
# + Y = (X[:, 0] > 0 and X[:, 1] > 0).astype(int).reshape(n, 1)


# %% reshape
# - Y = (X[:, 0] * X[:, 1] > 0).astype(int).reshape(n, 1)
# + Y = (X[0] * X[1] > 0).astype(int).reshape(n, 1)


# %% loss_after_step
# en: Each loss is measured after its step. losses[0] should be the loss of the untrained network.
# fr: Chaque perte est mesurée après son pas. losses[0] doit être la perte du réseau non entraîné.
# -         losses.append(loss(activations[-1], Y))
#
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         losses.append(loss(predict(X, weights, biases), Y))


# %% new_network_each_epoch
# en: A new network is drawn at each epoch, so the steps before are lost. Where do you call init_network?
# fr: Un nouveau réseau est tiré à chaque époque : les pas précédents sont donc perdus. Où appelez-vous init_network ?
# -     weights, biases = init_network(sizes, rng)
#
# -     for epoch in range(epochs):
# +     for epoch in range(epochs):
# +         weights, biases = init_network(sizes, rng)


# %% new_network_each_epoch
# -     for epoch in range(epochs):
# +     for epoch in range(epochs):
# +         weights, biases = init_network(sizes, rng)


# %% step_dropped
# en: The weights never change. gradient_step returns new lists: do you call it, and keep what it returns?
# fr: Les poids ne changent jamais. gradient_step renvoie de nouvelles listes : l'appelez-vous, et gardez-vous ce qu'elle renvoie ?
# - weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# + gradient_step(weights, biases, d_weights, d_biases, learning_rate)


# %% one_step_in_all
# en: The weights move by one step in all. Is the step inside the loop, and does each epoch start from the weights of the one before?
# fr: Les poids ne bougent que d'un pas en tout. Le pas est-il dans la boucle, et chaque époque repart-elle des poids de la précédente ?
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +     weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)


# %% starting_network_returned
# en: The losses are right, but it returns the network from before the training. Which variables do you return?
# fr: Les pertes sont justes, mais c'est le réseau d'avant l'entraînement qui est renvoyé. Quelles variables renvoyez-vous ?
# -     weights, biases = init_network(sizes, rng)
# +     weights, biases = init_network(sizes, rng)
# +     first_weights, first_biases = weights, biases
# - return weights, biases, losses
# + return first_weights, first_biases, losses


# %% biases_not_updated
# en: The biases never change. Do you keep both results of gradient_step, under the names that the next epoch uses?
# fr: Les biais ne changent jamais. Gardez-vous les deux résultats de gradient_step, sous les noms qu'utilise l'époque suivante ?
# - weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# + weights, bias = gradient_step(weights, biases, d_weights, d_biases, learning_rate)


# %% weights_not_updated
# en: Only the biases change. Do you keep both results of gradient_step, under the names that the next epoch uses?
# fr: Seuls les biais changent. Gardez-vous les deux résultats de gradient_step, sous les noms qu'utilise l'époque suivante ?
# - weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# + weight, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)


# %% forward_only_once
# en: Every step uses the activations of the untrained network. Is forward called again at each epoch, with the new weights?
# fr: Tous les pas utilisent les activations du réseau non entraîné. forward est-elle rappelée à chaque époque, avec les nouveaux poids ?
# -     losses = []
# +     losses = []
# +     zs, activations = forward(X, weights, biases)
# -         zs, activations = forward(X, weights, biases)


# %% forward_only_once
# -     losses = []
# +     losses = []
# +     zs, activations = forward(X, weights, biases)
# +     d_weights, d_biases = backprop(weights, zs, activations, Y)
# -         zs, activations = forward(X, weights, biases)
#
# -         d_weights, d_biases = backprop(weights, zs, activations, Y)


# %% gradients_only_once
# en: Every step uses the gradients, or the activations, of the untrained network. Are they worked out again at each epoch?
# fr: Tous les pas utilisent les gradients, ou les activations, du réseau non entraîné. Sont-ils recalculés à chaque époque ?
# -     losses = []
# +     losses = []
# +     zs, activations = forward(X, weights, biases)
# +     d_weights, d_biases = backprop(weights, zs, activations, Y)
# -         d_weights, d_biases = backprop(weights, zs, activations, Y)


# %% gradients_only_once
# -     losses = []
# +     losses = []
# +     zs, activations = forward(X, weights, biases)
# -         zs, activations = forward(X, weights, biases)
# -         losses.append(loss(activations[-1], Y))
# +         losses.append(loss(predict(X, weights, biases), Y))


# %% one_epoch_too_few
# en: It runs one epoch too few. Where does your loop start and stop?
# fr: Il manque une époque. Où commence et où s'arrête votre boucle ?
# - for epoch in range(epochs):
# + for epoch in range(1, epochs):


# %% one_epoch_too_many
# en: It runs one epoch too many. Where does your loop start and stop?
# fr: Il y a une époque de trop. Où commence et où s'arrête votre boucle ?
# - for epoch in range(epochs):
# + for epoch in range(epochs + 1):


# %% last_step_missing
# en: The losses are right, but the weights are those before the last step. Every epoch ends with a step, the last one too.
# fr: Les pertes sont justes, mais les poids sont ceux d'avant le dernier pas. Chaque époque se termine par un pas, la dernière aussi.
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         if epoch < epochs - 1:
# +             weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)


# %% one_epoch_only
# en: It stops after the first epoch. Is the return inside the loop, or the loop missing?
# fr: L'entraînement s'arrête après la première époque. Le return est-il dans la boucle, ou la boucle manque-t-elle ?
# -     return weights, biases, losses
# +         return weights, biases, losses


# %% last_loss_only
# en: Only the last loss is kept. Is the list created before the loop, and added to inside it?
# fr: Seule la dernière perte est conservée. La liste est-elle créée avant la boucle, et complétée dans la boucle ?
# -     losses = []
#
# -     for epoch in range(epochs):
# +     for epoch in range(epochs):
# +         losses = []


# %% last_loss_only
# -     losses = []
#
# - losses.append(loss(activations[-1], Y))
# + losses = loss(activations[-1], Y)


# %% last_loss_only
# -         losses.append(loss(activations[-1], Y))
#
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +     losses.append(loss(predict(X, weights, biases), Y))


# %% some_losses_only
# en: The loss is noted at some epochs only, or never. Is it appended at every epoch, outside any if that prints the progress?
# fr: La perte n'est notée qu'à certaines époques, ou jamais. Est-elle ajoutée à chaque époque, en dehors de tout if qui affiche la progression ?
# -         losses.append(loss(activations[-1], Y))
# +         if epoch % 100 == 0:
# +             losses.append(loss(activations[-1], Y))


# %% some_losses_only
# -         losses.append(loss(activations[-1], Y))
# +         if epoch % 10 == 0:
# +             losses.append(loss(activations[-1], Y))


# %% some_losses_only
# - losses.append(loss(activations[-1], Y))
# + print(loss(activations[-1], Y))


# %% one_loss_too_many
# en: losses also holds the loss after the last step. It has one entry for each epoch: the loss before its step.
# fr: losses contient aussi la perte après le dernier pas. Il faut un élément par époque : la perte avant son pas.
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +     losses.append(loss(predict(X, weights, biases), Y))


# %% first_loss_twice
# en: The loss of the untrained network is listed twice. Is it noted before the loop, and again inside it?
# fr: La perte du réseau non entraîné figure deux fois. Est-elle notée avant la boucle, puis de nouveau dedans ?
# -     losses = []
# +     losses = []
# +     losses.append(loss(predict(X, weights, biases), Y))


# %% losses_after_zeros
# en: The losses come after a row of zeros. append adds to the end of a list: should it start empty?
# fr: Les pertes viennent après une série de zéros. append ajoute à la fin d'une liste : doit-elle être vide au départ ?
# - losses = []
# + losses = [0] * epochs


# %% mean_loss
# en: The losses are divided by the number of examples, or of entries. Note what loss returns, as it is.
# fr: Les pertes sont divisées par le nombre d'exemples, ou de valeurs. Notez ce que renvoie loss, tel quel.
# - losses.append(loss(activations[-1], Y))
# + losses.append(loss(activations[-1], Y) / len(X))


# %% mean_loss
# - losses.append(loss(activations[-1], Y))
# + losses.append(loss(activations[-1], Y) / Y.size)


# %% running_total
# en: Each entry of losses is the total of all the losses so far. It should be the loss of that epoch alone.
# fr: Chaque élément de losses est le total de toutes les pertes obtenues jusque-là. Ce doit être la perte de cette seule époque.
# -     losses = []
# +     losses = []
# +     total = 0
# -         losses.append(loss(activations[-1], Y))
# +         total += loss(activations[-1], Y)
# +         losses.append(total)


# %% loss_arguments_swapped
# en: The weights are right, but loss gets its two arguments the wrong way round. Which comes first, the output or the labels?
# fr: Les poids sont justes, mais loss reçoit ses deux arguments à l'envers. Lequel vient en premier, la sortie ou les étiquettes ?
# - losses.append(loss(activations[-1], Y))
# + losses.append(loss(Y, activations[-1]))


# %% loss_of_sums
# en: The loss is measured on the last weighted sums, before the sigmoid. Which list holds the network's output?
# fr: La perte est mesurée sur les dernières sommes pondérées, avant la sigmoïde. Quelle liste contient la sortie du réseau ?
# - losses.append(loss(activations[-1], Y))
# + losses.append(loss(zs[-1], Y))


# %% loss_of_classes
# en: The loss is measured on classes, 0 or 1. It needs the probabilities themselves.
# fr: La perte est mesurée sur des classes, 0 ou 1. Il lui faut les probabilités elles-mêmes.
# - losses.append(loss(activations[-1], Y))
# + losses.append(loss(np.round(activations[-1]), Y))


# %% other_loss
# en: The weights are right, but the numbers listed are not those of your function loss. Is that the one you call?
# fr: Les poids sont justes, mais les nombres notés ne sont pas ceux de votre fonction loss. Est-ce bien elle que vous appelez ?
# - losses.append(loss(activations[-1], Y))
# + losses.append(np.mean((activations[-1] - Y) ** 2))


# %% other_loss
# - losses.append(loss(activations[-1], Y))
# + losses.append(np.sum((activations[-1] - Y) ** 2))


# %% other_loss
# - losses.append(loss(activations[-1], Y))
# + losses.append(loss_gradient(activations[-1], Y))


# %% step_divided
# en: Each step is divided by the number of examples. The loss is a sum: use the gradients and the learning rate as they are.
# fr: Chaque pas est divisé par le nombre d'exemples. La perte est une somme : utilisez les gradients et le taux d'apprentissage tels quels.
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         weights, biases = gradient_step(
# +             weights, biases, d_weights, d_biases, learning_rate / len(X)
# +         )


# %% rate_fixed
# en: The steps use a fixed learning rate, not the one given. Do you pass learning_rate on?
# fr: Les pas utilisent un taux d'apprentissage fixe, et non celui qui est donné. Transmettez-vous learning_rate ?
# - weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# + weights, biases = gradient_step(weights, biases, d_weights, d_biases, 0.1)


# %% rate_fixed
# - weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# + weights, biases = gradient_step(weights, biases, d_weights, d_biases, 0.01)


# %% rate_fixed
# - weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# + weights, biases = gradient_step(weights, biases, d_weights, d_biases, 0.001)


# %% rate_fixed
# - weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# + weights, biases = gradient_step(weights, biases, d_weights, d_biases, 0.5)


# %% rate_fixed
# - weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# + weights, biases = gradient_step(weights, biases, d_weights, d_biases, 1)


# %% rate_twice
# en: The learning rate is applied twice. gradient_step already multiplies by it.
# fr: Le taux d'apprentissage est appliqué deux fois. gradient_step multiplie déjà par ce taux.
# -         d_weights, d_biases = backprop(weights, zs, activations, Y)
# +         d_weights, d_biases = backprop(weights, zs, activations, Y)
# +         d_weights = [learning_rate * d for d in d_weights]
# +         d_biases = [learning_rate * d for d in d_biases]


# %% rate_changes
# en: The learning rate changes from one epoch to the next. It must stay the one given.
# fr: Le taux d'apprentissage change d'une époque à l'autre. Il doit rester celui qui est donné.
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         learning_rate *= 0.99


# %% rate_changes
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         learning_rate *= 0.9


# %% rate_changes
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         learning_rate *= 0.95


# %% rate_changes
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         learning_rate *= 0.999


# %% rate_changes
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         weights, biases = gradient_step(
# +             weights, biases, d_weights, d_biases, learning_rate / (epoch + 1)
# +         )


# %% steps_go_uphill
# en: The steps go up the slope, so the loss grows. Is a sign changed on the way? gradient_step already subtracts.
# fr: Les pas remontent la pente, donc la perte augmente. Un signe est-il changé en route ? gradient_step fait déjà la soustraction.
# - weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# + weights, biases = gradient_step(weights, biases, d_weights, d_biases, -learning_rate)


# %% two_steps_per_epoch
# en: Each epoch moves the weights twice. How many times is the step applied?
# fr: Chaque époque déplace les poids deux fois. Combien de fois le pas est-il appliqué ?
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)


# %% step_for_each_example
# en: It takes one step for each example. Here an epoch is one step, on all the examples at once.
# fr: Il y a un pas par exemple. Ici, une époque est un seul pas, sur tous les exemples à la fois.
# -         zs, activations = forward(X, weights, biases)
# -         losses.append(loss(activations[-1], Y))
# -         d_weights, d_biases = backprop(weights, zs, activations, Y)
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         losses.append(loss(predict(X, weights, biases), Y))
# +         for i in range(len(X)):
# +             zs, activations = forward(X[i : i + 1], weights, biases)
# +             d_weights, d_biases = backprop(weights, zs, activations, Y[i : i + 1])
# +             weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)


# %% step_for_each_example
# -         zs, activations = forward(X, weights, biases)
# -         losses.append(loss(activations[-1], Y))
# -         d_weights, d_biases = backprop(weights, zs, activations, Y)
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         total = 0
# +         for i in range(len(X)):
# +             zs, activations = forward(X[i : i + 1], weights, biases)
# +             total += loss(activations[-1], Y[i : i + 1])
# +             d_weights, d_biases = backprop(weights, zs, activations, Y[i : i + 1])
# +             weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         losses.append(total)


# %% step_for_each_example
# -         zs, activations = forward(X, weights, biases)
# -         losses.append(loss(activations[-1], Y))
# -         d_weights, d_biases = backprop(weights, zs, activations, Y)
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         for i in range(len(X)):
# +             zs, activations = forward(X[i : i + 1], weights, biases)
# +             losses.append(loss(activations[-1], Y[i : i + 1]))
# +             d_weights, d_biases = backprop(weights, zs, activations, Y[i : i + 1])
# +             weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)


# %% half_of_the_examples
# en: It trains on the first half of the examples only. X and Y are already the training set.
# fr: L'entraînement n'utilise que la première moitié des exemples. X et Y sont déjà le jeu d'entraînement.
# -     weights, biases = init_network(sizes, rng)
# +     X, Y = X[: len(X) // 2], Y[: len(Y) // 2]
# +     weights, biases = init_network(sizes, rng)


# %% draws_before_the_start
# en: The starting network is not the first thing drawn from rng. Is init_network called twice, or is something drawn before it?
# fr: Le réseau de départ n'est pas le premier tirage fait avec rng. init_network est-elle appelée deux fois, ou un autre tirage la précède-t-il ?
# -     weights, biases = init_network(sizes, rng)
# +     weights, biases = init_network(sizes, rng)
# +     weights, biases = init_network(sizes, rng)


# %% draws_before_the_start
# -     weights, biases = init_network(sizes, rng)
# +     order = rng.permutation(len(X))
# +     X, Y = X[order], Y[order]
# +     weights, biases = init_network(sizes, rng)


# %% own_generator
# en: The starting network comes from a generator with a fixed seed. Do you hand init_network the rng that you are given?
# fr: Le réseau de départ vient d'un générateur à graine fixe. Donnez-vous à init_network le rng que vous recevez ?
# - weights, biases = init_network(sizes, rng)
# + weights, biases = init_network(sizes, np.random.default_rng(0))


# %% own_generator
# - weights, biases = init_network(sizes, rng)
# + weights, biases = init_network(sizes, np.random.default_rng(1))


# %% own_generator
# - weights, biases = init_network(sizes, rng)
# + weights, biases = init_network(sizes, np.random.default_rng(42))


# %% start_rescaled
# en: The starting weights are scaled down. Start from those of init_network, as they are.
# fr: Les poids de départ sont réduits. Partez de ceux d'init_network, tels quels.
# -     weights, biases = init_network(sizes, rng)
# +     weights, biases = init_network(sizes, rng)
# +     weights = [W * 0.1 for W in weights]


# %% start_rescaled
# -     weights, biases = init_network(sizes, rng)
# +     weights, biases = init_network(sizes, rng)
# +     weights = [W * 0.01 for W in weights]


# %% start_rescaled
# -     weights, biases = init_network(sizes, rng)
# +     weights, biases = init_network(sizes, rng)
# +     weights = [W / np.sqrt(len(W)) for W in weights]


# %% stops_early
# en: It stops once the loss is small, or hardly falls. Do exactly `epochs` steps.
# fr: L'entraînement s'arrête quand la perte est petite, ou ne baisse presque plus. Faites exactement `epochs` pas.
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         if losses[-1] < 0.1:
# +             break


# %% stops_early
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         if losses[-1] < 0.01:
# +             break


# %% stops_early
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         if losses[-1] < 0.001:
# +             break


# %% stops_early
# -         losses.append(loss(activations[-1], Y))
# +         losses.append(loss(activations[-1], Y))
# +         if losses[-1] < 0.01:
# +             break


# %% stops_early
# -         losses.append(loss(activations[-1], Y))
# +         losses.append(loss(activations[-1], Y))
# +         if losses[-1] < 0.001:
# +             break


# %% stops_early
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         if epoch > 0 and abs(losses[-2] - losses[-1]) < 1e-4:
# +             break


# %% epochs_fixed
# en: The number of epochs is not the one given. Do you use the argument epochs?
# fr: Le nombre d'époques n'est pas celui qui est donné. Utilisez-vous l'argument epochs ?
# - for epoch in range(epochs):
# + for epoch in range(100):


# %% epochs_fixed
# - for epoch in range(epochs):
# + for epoch in range(200):


# %% epochs_fixed
# - for epoch in range(epochs):
# + for epoch in range(len(X)):


# %% gradients_pile_up
# en: The gradients of earlier epochs are added to the new ones. Each step uses those of its own epoch alone.
# fr: Les gradients des époques précédentes s'ajoutent aux nouveaux. Chaque pas n'utilise que ceux de son époque.
# -     losses = []
# +     losses = []
# +     d_weights = [0 * W for W in weights]
# +     d_biases = [0 * B for B in biases]
# -         d_weights, d_biases = backprop(weights, zs, activations, Y)
# +         dW, dB = backprop(weights, zs, activations, Y)
# +         d_weights = [a + b for a, b in zip(d_weights, dW)]
# +         d_biases = [a + b for a, b in zip(d_biases, dB)]


# %% gradients_returned
# en: It returns the last gradients instead of the weights and biases.
# fr: Ce sont les derniers gradients qui sont renvoyés, au lieu des poids et des biais.
# - return weights, biases, losses
# + return d_weights, d_biases, losses


# %% zs_and_activations_swapped
# en: zs and activations have changed places. In which order does forward return them, and backprop take them?
# fr: zs et activations sont échangés. Dans quel ordre forward les renvoie-t-elle, et backprop les attend-elle ?
# - zs, activations = forward(X, weights, biases)
# + activations, zs = forward(X, weights, biases)


# %% zs_and_activations_swapped
# - d_weights, d_biases = backprop(weights, zs, activations, Y)
# + d_weights, d_biases = backprop(weights, activations, zs, Y)


# %% loss_of_another_layer
# en: The loss is not always measured on the output. Which entry of activations is the last, whatever the depth?
# fr: La perte n'est pas toujours mesurée sur la sortie. Quel élément d'activations est le dernier, quelle que soit la profondeur ?
# - losses.append(loss(activations[-1], Y))
# + losses.append(loss(activations[0], Y))


# %% loss_of_another_layer
# - losses.append(loss(activations[-1], Y))
# + losses.append(loss(activations[1], Y))


# %% gradients_swapped
# en: The gradients of the weights and those of the biases have changed places. In which order does backprop return them?
# fr: Les gradients des poids et ceux des biais sont échangés. Dans quel ordre backprop les renvoie-t-elle ?
# - d_weights, d_biases = backprop(weights, zs, activations, Y)
# + d_biases, d_weights = backprop(weights, zs, activations, Y)


# %% division_by_zero
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         if epoch % (epochs // 10) == 0:
# +             print(epoch, losses[-1])


# %% results_swapped
# - return weights, biases, losses
# + return losses, weights, biases


# %% wrong_results
# - return weights, biases, losses
# + return weights, biases


# %% rounded
# - losses.append(loss(activations[-1], Y))
# + losses.append(round(loss(activations[-1], Y), 2))


# %% reversed
# - losses.append(loss(activations[-1], Y))
# + losses.insert(0, loss(activations[-1], Y))


# %% memory
# - def train(X, Y, sizes, epochs, learning_rate, rng):
# + def train(X, Y, sizes, epochs, learning_rate, rng, losses=[]):
# -     losses = []


# %% random
# - weights, biases = init_network(sizes, rng)
# + weights, biases = init_network(sizes, np.random.default_rng())


# %% wrong_arguments
# - weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# + weights, biases = gradient_step(weights, biases, d_weights, d_biases)


# %% old_weights_in_backprop
# en: The first step is right, and later ones are not. Does backprop get the weights of this epoch, or those of the start?
# fr: Le premier pas est juste, mais pas les suivants. backprop reçoit-elle les poids de cette époque, ou ceux du départ ?
# -     weights, biases = init_network(sizes, rng)
# -     losses = []
# +     start, biases = init_network(sizes, rng)
# +     weights, losses = start, []
# - d_weights, d_biases = backprop(weights, zs, activations, Y)
# + d_weights, d_biases = backprop(start, zs, activations, Y)


# %% margin_at_the_axes
def quadrants(n, rng):
    X = rng.standard_normal((n, 2))
    return X, (X[:, :1] * X[:, 1:] > 0.001).astype(int)


# %% rate_changes
# -         losses.append(loss(activations[-1], Y))
# +         losses.append(loss(activations[-1], Y))
# +         if epoch and losses[-1] > losses[-2]:
# +             learning_rate /= 2


# %% best_network_returned
# en: When the loss has gone up, an earlier network is returned. Return the one after the last step.
# fr: Quand la perte a remonté, c'est un réseau antérieur qui est renvoyé. Renvoyez celui obtenu après le dernier pas.
# - losses = []
# + losses, networks = [], []
# -         losses.append(loss(activations[-1], Y))
# +         losses.append(loss(activations[-1], Y))
# +         networks.append((weights, biases))
# -         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +         weights, biases = gradient_step(weights, biases, d_weights, d_biases, learning_rate)
# +     if loss(predict(X, weights, biases), Y) > min(losses):
# +         weights, biases = networks[np.argmin(losses)]


# %% loss_of_one_output
# en: With several output units, each loss counts only the first. Give loss the whole output, and the whole of Y.
# fr: Avec plusieurs neurones de sortie, chaque perte ne compte que le premier. Donnez à loss toute la sortie, et tout Y.
# - losses.append(loss(activations[-1], Y))
# + losses.append(loss(activations[-1][:, :1], Y[:, :1]))
