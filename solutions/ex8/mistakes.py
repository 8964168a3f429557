# %% columns_from_labels
# en: The number of columns is worked out from the labels, and some classes may be absent. Do you use the argument classes?
# fr: Le nombre de colonnes est déduit des étiquettes ; or des classes peuvent être absentes. Utilisez-vous l'argument classes ?
def one_hot(labels, classes):
    Y = np.zeros((len(labels), labels.max() + 1))
    for i in range(len(labels)):
        Y[i, labels[i]] = 1
    return Y


# %% columns_from_labels
# - return np.eye(classes)[labels]
# + return (labels.reshape(-1, 1) == np.unique(labels)).astype(int)


# %% wrong_number_of_columns
# en: The ones are in place, but the number of columns is not classes.
# fr: Les 1 sont bien placés, mais le nombre de colonnes n'est pas classes.
def one_hot(labels, classes):
    Y = np.zeros((len(labels), 10))
    for i in range(len(labels)):
        Y[i, labels[i]] = 1
    return Y


# %% wrong_number_of_columns
def one_hot(labels, classes):
    Y = np.zeros((len(labels), classes + 1))
    for i in range(len(labels)):
        Y[i, labels[i]] = 1
    return Y


# %% column_shifted
# en: Each 1 is one column too far to the left. Labels start at 0, as columns do.
# fr: Chaque 1 est une colonne trop à gauche. Les étiquettes commencent à 0, comme les colonnes.
def one_hot(labels, classes):
    Y = np.zeros((len(labels), classes))
    for i in range(len(labels)):
        Y[i, labels[i] - 1] = 1
    return Y


# %% all_rows_alike
# en: Every row gets the ones of all the labels. Do you write to whole columns, or is one list shared by all the rows?
# fr: Chaque ligne reçoit les 1 de toutes les étiquettes. Écrivez-vous dans des colonnes entières, ou une même liste sert-elle pour toutes les lignes ?
def one_hot(labels, classes):
    Y = np.zeros((len(labels), classes))
    Y[:, labels] = 1
    return Y


# %% row_not_cleared
# en: Each row keeps the ones of the rows before it. Does every row start from zeros?
# fr: Chaque ligne garde les 1 des lignes précédentes. Chaque ligne repart-elle de zéros ?
def one_hot(labels, classes):
    row, rows = [0] * classes, []
    for label in labels:
        row[label] = 1
        rows.append(list(row))
    return np.array(rows)


# %% label_picks_the_row
# en: The label is used to choose the row. The row is the example's position, and the label gives the column.
# fr: L'étiquette sert à choisir la ligne. La ligne est la position de l'exemple, et l'étiquette donne la colonne.
def one_hot(labels, classes):
    Y = np.zeros((len(labels), classes))
    Y[labels] = 1
    return Y


# %% label_picks_the_row
def one_hot(labels, classes):
    Y = np.zeros((len(labels), classes))
    for label in labels:
        Y[label, label] = 1
    return Y


# %% first_row_only
# en: Only the first row gets its 1. Is the return inside the loop?
# fr: Seule la première ligne reçoit son 1. Le return est-il dans la boucle ?
def one_hot(labels, classes):
    Y = np.zeros((len(labels), classes))
    for i in range(len(labels)):
        Y[i, labels[i]] = 1
        return Y


# %% row_skipped
# en: The first or the last row gets no 1. Where does your loop start and stop?
# fr: La première ou la dernière ligne ne reçoit pas de 1. Où commence et où s'arrête votre boucle ?
def one_hot(labels, classes):
    Y = np.zeros((len(labels), classes))
    for i in range(1, len(labels)):
        Y[i, labels[i]] = 1
    return Y


# %% row_skipped
def one_hot(labels, classes):
    Y = np.zeros((len(labels), classes))
    for i in range(len(labels) - 1):
        Y[i, labels[i]] = 1
    return Y


# %% position_by_value
# en: When a label appears twice, only its first row gets a 1. Do you use index()? It always finds the first of the two.
# fr: Quand une étiquette figure deux fois, seule sa première ligne reçoit un 1. Utilisez-vous index() ? Cette méthode trouve toujours la première des deux.
def one_hot(labels, classes):
    Y = np.zeros((len(labels), classes))
    for label in labels:
        Y[list(labels).index(label), label] = 1
    return Y


# %% label_written
# en: The label itself is written in its column. Which value should be there?
# fr: C'est l'étiquette elle-même qui est écrite dans sa colonne. Quelle valeur doit s'y trouver ?
def one_hot(labels, classes):
    Y = np.zeros((len(labels), classes))
    for i in range(len(labels)):
        Y[i, labels[i]] = labels[i]
    return Y


# %% transposed
# - return np.eye(classes)[labels]
# + return np.eye(classes)[:, labels]


# %% list_not_array
def one_hot(labels, classes):
    Y = np.zeros((len(labels), classes))
    for i in range(len(labels)):
        Y[i, labels[i]] = 1
    return Y.tolist()


# %% boolean_rows
# - return np.eye(classes)[labels]
# + return labels.reshape(-1, 1) == np.arange(classes)


# %% shape_not_a_tuple
def one_hot(labels, classes):
    Y = np.zeros(len(labels), classes)
    for i in range(len(labels)):
        Y[i, labels[i]] = 1
    return Y


# %% exp_overflows
# en: Far from 0, the exponential gives inf or 0, and the division gives nan. What can you subtract from each row so that none of its entries is above 0?
# fr: Loin de 0, l'exponentielle donne inf ou 0, et la division donne nan. Que pouvez-vous retrancher à chaque ligne pour qu'aucune de ses valeurs ne dépasse 0 ?
# - E = np.exp(Z - Z.max(axis=1, keepdims=True))
# + E = np.exp(Z)


# %% exp_overflows
# - E = np.exp(Z - Z.max(axis=1, keepdims=True))
# + E = np.exp(Z - Z.mean(axis=1, keepdims=True))


# %% exp_overflows
# - E = np.exp(Z - Z.max(axis=1, keepdims=True))
# + E = np.exp(Z - Z.min(axis=1, keepdims=True))


# %% exp_overflows
# - E = np.exp(Z - Z.max(axis=1, keepdims=True))
# + E = np.exp(Z + Z.max(axis=1, keepdims=True))


# %% one_shift_for_all
# en: The same number is subtracted from every row, so a much lower row becomes 0 divided by 0. Does each row get a shift of its own?
# fr: Le même nombre est retranché à toutes les lignes : une ligne bien plus basse donne alors 0 divisé par 0. Chaque ligne a-t-elle son propre décalage ?
# - E = np.exp(Z - Z.max(axis=1, keepdims=True))
# + E = np.exp(Z - Z.max())


# %% one_sum_for_all
# en: The whole array adds up to 1, instead of each row. Along which axis do you sum?
# fr: C'est le tableau entier dont la somme vaut 1, au lieu de chaque ligne. Le long de quel axe additionnez-vous ?
# - return E / E.sum(axis=1, keepdims=True)
# + return E / E.sum()


# %% one_sum_for_all
def softmax(Z):
    E = np.exp(Z - Z.max())
    return E / E.sum()


# %% one_sum_for_all
def softmax(Z):
    E = np.exp(Z)
    return E / E.sum()


# %% by_column
# en: A sum or a maximum is taken down the columns, which mixes the examples. Which axis runs along a row?
# fr: Une somme ou un maximum est pris le long des colonnes, ce qui mélange les exemples. Quel axe parcourt une ligne ?
def softmax(Z):
    E = np.exp(Z - Z.max(axis=0, keepdims=True))
    return E / E.sum(axis=0, keepdims=True)


# %% by_column
# - return E / E.sum(axis=1, keepdims=True)
# + return E / E.sum(axis=0, keepdims=True)


# %% by_column
# - E = np.exp(Z - Z.max(axis=1, keepdims=True))
# + E = np.exp(Z - Z.max(axis=0, keepdims=True))


# %% by_column
def softmax(Z):
    E = np.exp(Z - Z.max())
    return E / E.sum(axis=0, keepdims=True)


# %% axis_not_kept
# en: One value for each row makes a flat array, which numpy lines up with the columns. Which option of sum and max keeps it as a column?
# fr: Une valeur par ligne forme un tableau plat, que numpy aligne sur les colonnes. Quelle option de sum et de max le garde en colonne ?
def softmax(Z):
    E = np.exp(Z - Z.max(axis=1))
    return E / E.sum(axis=1)


# %% axis_not_kept
# - return E / E.sum(axis=1, keepdims=True)
# + return E / E.sum(axis=1)


# %% axis_not_kept
# - E = np.exp(Z - Z.max(axis=1, keepdims=True))
# + E = np.exp(Z - Z.max(axis=1))


# %% axis_not_kept
def softmax(Z):
    E = np.exp(Z)
    return E / E.sum(axis=1)


# %% axis_not_kept
def softmax(Z):
    E = np.exp(Z - Z.max())
    return E / E.sum(axis=1)


# %% clipped
# en: Large entries are clipped, which erases the gaps between them. Shifting a whole row keeps those gaps.
# fr: Les grandes valeurs sont bornées, ce qui efface leurs écarts. Décaler une ligne entière conserve ces écarts.
# - E = np.exp(Z - Z.max(axis=1, keepdims=True))
# + E = np.exp(np.clip(Z, -500, 500))


# %% clipped
# - E = np.exp(Z - Z.max(axis=1, keepdims=True))
# + E = np.exp(np.minimum(Z, 700))


# %% no_exponential
# en: The entries are divided by their sum without going through the exponential.
# fr: Les valeurs sont divisées par leur somme sans passer par l'exponentielle.
def softmax(Z):
    return Z / Z.sum(axis=1, keepdims=True)


# %% rows_not_normalised
# en: The exponentials are not divided by their own sum, so a row does not add up to 1. What do you divide by?
# fr: Les exponentielles ne sont pas divisées par leur propre somme : celle d'une ligne ne vaut donc pas 1. Par quoi divisez-vous ?
# - return E / E.sum(axis=1, keepdims=True)
# + return E


# %% rows_not_normalised
# - return E / E.sum(axis=1, keepdims=True)
# + return E / Z.sum(axis=1, keepdims=True)


# %% rows_not_normalised
# - return E / E.sum(axis=1, keepdims=True)
# + return E / np.exp(Z).sum(axis=1, keepdims=True)


# %% rows_not_normalised
# - return E / E.sum(axis=1, keepdims=True)
# + return np.exp(Z) / E.sum(axis=1, keepdims=True)


# %% sigmoid_not_softmax
# en: It uses the sigmoid of each entry. The softmax starts from the exponential.
# fr: Le calcul utilise la sigmoïde de chaque valeur. Le softmax part de l'exponentielle.
def softmax(Z):
    return sigmoid(Z)


# %% sigmoid_not_softmax
# - E = np.exp(Z - Z.max(axis=1, keepdims=True))
# + E = sigmoid(Z)
# - softmax(Z2)
# + sigmoid(Z2)


# %% exponent_negated
# en: The smallest entry gets the largest probability. What is the sign inside the exponential?
# fr: La plus petite valeur reçoit la plus grande probabilité. Quel est le signe dans l'exponentielle ?
# - E = np.exp(Z - Z.max(axis=1, keepdims=True))
# + E = np.exp(Z.max(axis=1, keepdims=True) - Z)


# %% divided_by_maximum
# en: Z is divided by its maximum, which changes the probabilities. Which operation leaves them as they are?
# fr: Z est divisé par son maximum, ce qui change les probabilités. Quelle opération les laisse intactes ?
# - E = np.exp(Z - Z.max(axis=1, keepdims=True))
# + E = np.exp(Z / Z.max(axis=1, keepdims=True))


# %% shift_outside_exp
# en: The maximum is subtracted after the exponential. Where does its bracket close?
# fr: Le maximum est retranché après l'exponentielle. Où sa parenthèse se ferme-t-elle ?
# - E = np.exp(Z - Z.max(axis=1, keepdims=True))
# + E = np.exp(Z) - Z.max(axis=1, keepdims=True)


# %% stored_in_integers
# en: When Z holds integers, the probabilities lose their decimals. An array copied from Z, or made like it, holds integers too.
# fr: Quand Z contient des entiers, les probabilités perdent leurs décimales. Un tableau copié de Z, ou créé sur son modèle, contient lui aussi des entiers.
def softmax(Z):
    P = np.zeros_like(Z)
    for i in range(len(Z)):
        E = np.exp(Z[i] - Z[i].max())
        P[i] = E / E.sum()
    return P


# %% first_row_only_in_softmax
# en: Only the first row is worked out. Is the return inside the loop?
# fr: Seule la première ligne est calculée. Le return est-il dans la boucle ?
def softmax(Z):
    P = np.zeros(Z.shape)
    for i in range(len(Z)):
        E = np.exp(Z[i] - Z[i].max())
        P[i] = E / E.sum()
        return P


# %% guard_in_the_sum
# en: Each row adds up to slightly less than 1. Is a small number added to the sum? After the shift, that sum cannot be 0.
# fr: La somme de chaque ligne est un peu inférieure à 1. Un petit nombre est-il ajouté au dénominateur ? Après le décalage, celui-ci ne peut pas être nul.
# - return E / E.sum(axis=1, keepdims=True)
# + return E / (E.sum(axis=1, keepdims=True) + 1e-6)


# %% guard_in_the_sum
# - return E / E.sum(axis=1, keepdims=True)
# + return E / (E.sum(axis=1, keepdims=True) + 1e-7)


# %% guard_in_the_sum
# - return E / E.sum(axis=1, keepdims=True)
# + return E / (E.sum(axis=1, keepdims=True) + 1e-8)


# %% changed_argument
# -     E = np.exp(Z - Z.max(axis=1, keepdims=True))
# +     Z -= Z.max(axis=1, keepdims=True)
# +     E = np.exp(Z)


# %% mean_not_sum
# en: That is the loss divided by the number of examples, or of entries: did you average instead of summing?
# fr: C'est la perte divisée par le nombre d'exemples, ou de valeurs : avez-vous fait une moyenne au lieu d'une somme ?
# - return -np.sum(Y * np.log(P))
# + return -np.sum(Y * np.log(P)) / len(P)


# %% mean_not_sum
# - return -np.sum(Y * np.log(P))
# + return -np.mean(Y * np.log(P))


# %% binary_formula
# en: That is the formula of ex3, with its term in 1 - P. Here only the probability of the right class counts.
# fr: C'est la formule de l'ex3, avec son terme en 1 - P. Ici, seule compte la probabilité de la bonne classe.
# - return -np.sum(Y * np.log(P))
# + return -np.sum(Y * np.log(P) + (1 - Y) * np.log(1 - P))


# %% every_class_counted
# en: The logarithms of all the classes are added. How does Y pick out the right one?
# fr: Les logarithmes de toutes les classes sont additionnés. Comment Y désigne-t-il la bonne ?
# - return -np.sum(Y * np.log(P))
# + return -np.sum(np.log(P))


# %% likeliest_class
# en: It takes the largest probability of each row. The right class is the one that Y marks.
# fr: Le calcul prend la plus grande probabilité de chaque ligne. La bonne classe est celle qu'indique Y.
# - return -np.sum(Y * np.log(P))
# + return -np.sum(np.log(P.max(axis=1)))


# %% no_logarithm
# en: The probabilities are added without their logarithm.
# fr: Les probabilités sont additionnées sans leur logarithme.
# - return -np.sum(Y * np.log(P))
# + return -np.sum(Y * P)


# %% log_of_the_sum
# en: It takes the logarithm of the total. Each example needs a logarithm of its own, before the sum.
# fr: Le logarithme est appliqué au total. Chaque exemple doit avoir son propre logarithme, avant la somme.
# - return -np.sum(Y * np.log(P))
# + return -np.log(np.sum(Y * P))


# %% log_of_zero
# en: It takes the logarithm of the zeros of Y. What goes inside the logarithm, and what stays outside?
# fr: Le logarithme est appliqué aux zéros de Y. Qu'est-ce qui va dans le logarithme, et qu'est-ce qui reste dehors ?
# - return -np.sum(Y * np.log(P))
# + return -np.sum(np.log(Y * P))


# %% log_of_zero
# - return -np.sum(Y * np.log(P))
# + return -np.sum(P * np.log(Y + 1e-12))


# %% every_label_for_each_row
# en: Each row of P is scored against the labels of all the examples. Is it a matrix product, or an index that takes whole columns?
# fr: Chaque ligne de P est évaluée avec les étiquettes de tous les exemples. Est-ce un produit matriciel, ou un indice qui prend des colonnes entières ?
# - return -np.sum(Y * np.log(P))
# + return -np.sum(np.log(P[:, Y.argmax(axis=1)]))


# %% one_example_only
# en: Only the first or the last example counts. Is the return inside the loop, or the total replaced at each turn?
# fr: Seul le premier ou le dernier exemple compte. Le return est-il dans la boucle, ou le total est-il remplacé à chaque tour ?
def cross_entropy(P, Y):
    total = 0
    for i in range(len(P)):
        total -= np.log(P[i, Y[i].argmax()])
        return total


# %% one_example_only
def cross_entropy(P, Y):
    total = 0
    for i in range(len(P)):
        total = -np.log(P[i, Y[i].argmax()])
    return total


# %% wrong_sign
# - return -np.sum(Y * np.log(P))
# + return np.sum(Y * np.log(P))


# %% constant_factor
# - return -np.sum(Y * np.log(P))
# + return -np.sum(Y * np.log10(P))


# %% terms_not_added
# en: The terms are right, but they are not all added into one number. Does your sum cover both axes? Python's own sum covers only one.
# fr: Les termes sont justes, mais ils ne sont pas tous additionnés en un seul nombre. Votre somme porte-t-elle sur les deux axes ? La fonction sum de Python n'en parcourt qu'un.
# - return -np.sum(Y * np.log(P))
# + return -np.sum(Y * np.log(P), axis=1)


# %% terms_not_added
# - return -np.sum(Y * np.log(P))
# + return -sum(Y * np.log(P))


# %% terms_not_added
# - return -np.sum(Y * np.log(P))
# + return -Y * np.log(P)


# %% imprecise
# - return -np.sum(Y * np.log(P))
# + return -np.sum(Y * np.log(P + 1e-5))


# %% last_batch_missing
# - for start in range(0, len(X), size):
# + for start in range(0, len(X) - size + 1, size):


# %% last_batch_missing
# - for start in range(0, len(X), size):
# + for start in range(0, len(X) - size, size):


# %% empty_batch
# - for start in range(0, len(X), size):
# + for start in range(0, len(X) + 1, size):


# %% empty_batch
# - rows = order[start : start + size]
# + rows = order[start:size]


# %% one_batch_only
# -     return batches
# +         return batches


# %% size_as_count
# en: size is taken as the number of batches. It is the number of rows in each.
# fr: size est pris pour le nombre de mini-lots. C'est le nombre de lignes de chacun.
# -     for start in range(0, len(X), size):
# -         rows = order[start : start + size]
# +     for rows in np.array_split(order, size):


# %% rows_spread_evenly
# en: The rows are spread evenly over the batches, as array_split does. Every batch but the last must have exactly size rows.
# fr: Les lignes sont réparties également entre les mini-lots, comme le fait array_split. Tous sauf le dernier doivent avoir exactement size lignes.
# -     for start in range(0, len(X), size):
# -         rows = order[start : start + size]
# +     for rows in np.array_split(order, int(np.ceil(len(X) / size))):


# %% batches_overlap
# en: Each batch starts one row after the one before, so they overlap. By how much should the start move on?
# fr: Chaque mini-lot commence une ligne après le précédent : ils se chevauchent. De combien le début doit-il avancer ?
# - for start in range(0, len(X), size):
# + for start in range(len(X)):


# %% batches_overlap
# - for start in range(0, len(X), size):
# + for start in range(int(np.ceil(len(X) / size))):


# %% batches_overlap
# - for start in range(0, len(X), size):
# + for start in range(len(X) // size):


# %% wrong_batch_sizes
# - rows = order[start : start + size]
# + rows = order[start : start + size - 1]


# %% rows_lost
# - order = rng.permutation(len(X))
# + order = rng.integers(0, len(X), len(X))


# %% rows_lost
# -     order = rng.permutation(len(X))
#
# - rows = order[start : start + size]
# + rows = rng.permutation(len(X))[start : start + size]


# %% rows_unpaired
# - batches.append((X[rows], Y[rows]))
# + batches.append((X[rows], Y[start : start + size]))


# %% rows_unpaired
# -     order = rng.permutation(len(X))
# +     X, Y = rng.permutation(X), rng.permutation(Y)
# +     order = np.arange(len(X))


# %% not_shuffled
# - order = rng.permutation(len(X))
# + order = np.arange(len(X))


# %% not_shuffled
# - order = rng.permutation(len(X))
# + order = np.arange(len(X))
# - rows = order[start : start + size]
# + rows = rng.permutation(order[start : start + size])


# %% not_from_rng
# - order = rng.permutation(len(X))
# + order = np.random.permutation(len(X))


# %% ignores_rng
# - order = rng.permutation(len(X))
# + order = np.random.default_rng(0).permutation(len(X))


# %% not_pairs
# - return batches
# + return [x for x, y in batches], [y for x, y in batches]


# %% not_pairs
# - batches.append((X[rows], Y[rows]))
# + batches.extend((X[rows], Y[rows]))


# %% not_pairs
# - batches.append((X[rows], Y[rows]))
# + batches.append((list(X[rows]), list(Y[rows])))


# %% pair_reversed
# - batches.append((X[rows], Y[rows]))
# + batches.append((Y[rows], X[rows]))


# %% wrong_type
def minibatches(X, Y, size, rng):
    order = rng.permutation(len(X))
    for start in range(0, len(X), size):
        rows = order[start : start + size]
        yield X[rows], Y[rows]


# %% changed_argument
# -     order = rng.permutation(len(X))
# +     order = rng.permutation(len(X))
# +     X[:], Y[:] = X[order], Y[order]
# - rows = order[start : start + size]
# + rows = slice(start, start + size)


# %% pixels_not_scaled
def fit(images, labels, rng):
    X, Y = images, one_hot(labels, 10)
    weights = [rng.standard_normal((m, n)) / np.sqrt(m) for m, n in [(784, 32), (32, 10)]]
    biases = [np.zeros((1, 32)), np.zeros((1, 10))]
    for epoch in range(2):
        for x, y in minibatches(X, Y, 32, rng):
            Z1 = x @ weights[0] + biases[0]
            Z2 = sigmoid(Z1) @ weights[1] + biases[1]
            d_weights, d_biases = backprop(weights, [Z1, Z2], [x, sigmoid(Z1), softmax(Z2)], y)
            weights, biases = gradient_step(weights, biases, d_weights, d_biases, 0.03)
    return weights, biases


# %% hardly_trained
def fit(images, labels, rng):
    X, Y = images / 255, one_hot(labels, 10)
    weights = [rng.standard_normal((m, n)) / np.sqrt(m) for m, n in [(784, 32), (32, 10)]]
    biases = [np.zeros((1, 32)), np.zeros((1, 10))]
    for epoch in range(2):
        for x, y in minibatches(X, Y, 32, rng):
            Z1 = x @ weights[0] + biases[0]
            Z2 = sigmoid(Z1) @ weights[1] + biases[1]
            d_weights, d_biases = backprop(weights, [Z1, Z2], [x, sigmoid(Z1), softmax(Z2)], y)
            weights, biases = gradient_step(weights, biases, d_weights, d_biases, 0.03)
            return weights, biases


# %% never_updated
def fit(images, labels, rng):
    X, Y = images / 255, one_hot(labels, 10)
    weights = [rng.standard_normal((m, n)) / np.sqrt(m) for m, n in [(784, 32), (32, 10)]]
    biases = [np.zeros((1, 32)), np.zeros((1, 10))]
    for epoch in range(2):
        for x, y in minibatches(X, Y, 32, rng):
            Z1 = x @ weights[0] + biases[0]
            Z2 = sigmoid(Z1) @ weights[1] + biases[1]
            d_weights, d_biases = backprop(weights, [Z1, Z2], [x, sigmoid(Z1), softmax(Z2)], y)
            gradient_step(weights, biases, d_weights, d_biases, 0.03)
    return weights, biases


# %% start_too_large
def fit(images, labels, rng):
    X, Y = images / 255, one_hot(labels, 10)
    weights = [rng.standard_normal((m, n)) for m, n in [(784, 32), (32, 10)]]
    biases = [np.zeros((1, 32)), np.zeros((1, 10))]
    for epoch in range(2):
        for x, y in minibatches(X, Y, 32, rng):
            Z1 = x @ weights[0] + biases[0]
            Z2 = sigmoid(Z1) @ weights[1] + biases[1]
            d_weights, d_biases = backprop(weights, [Z1, Z2], [x, sigmoid(Z1), softmax(Z2)], y)
            weights, biases = gradient_step(weights, biases, d_weights, d_biases, 0.03)
    return weights, biases


# %% hidden_units_alike
def fit(images, labels, rng):
    X, Y = images / 255, one_hot(labels, 10)
    weights = [np.zeros((m, n)) for m, n in [(784, 32), (32, 10)]]
    biases = [np.zeros((1, 32)), np.zeros((1, 10))]
    for epoch in range(2):
        for x, y in minibatches(X, Y, 32, rng):
            Z1 = x @ weights[0] + biases[0]
            Z2 = sigmoid(Z1) @ weights[1] + biases[1]
            d_weights, d_biases = backprop(weights, [Z1, Z2], [x, sigmoid(Z1), softmax(Z2)], y)
            weights, biases = gradient_step(weights, biases, d_weights, d_biases, 0.03)
    return weights, biases


# %% weights_explode
def fit(images, labels, rng):
    X, Y = images / 255, one_hot(labels, 10)
    weights = [rng.standard_normal((m, n)) / np.sqrt(m) for m, n in [(784, 32), (32, 10)]]
    biases = [np.zeros((1, 32)), np.zeros((1, 10))]
    for epoch in range(2):
        for x, y in minibatches(X, Y, 32, rng):
            Z1 = x @ weights[0] + biases[0]
            Z2 = sigmoid(Z1) @ weights[1] + biases[1]
            d_weights, d_biases = backprop(weights, [Z1, Z2], [x, sigmoid(Z1), softmax(Z2)], y)
            weights, biases = gradient_step(weights, biases, d_weights, d_biases, 3)
    return weights, biases


# %% weights_explode
def fit(images, labels, rng):
    X, Y = images / 255, one_hot(labels, 10)
    weights = [rng.standard_normal((m, n)) / np.sqrt(m) for m, n in [(784, 32), (32, 10)]]
    biases = [np.zeros((1, 32)), np.zeros((1, 10))]
    for epoch in range(2):
        for x, y in minibatches(X, Y, 32, rng):
            Z1 = x @ weights[0] + biases[0]
            Z2 = sigmoid(Z1) @ weights[1] + biases[1]
            d_weights, d_biases = backprop(weights, [Z1, Z2], [x, sigmoid(Z1), softmax(Z2)], y)
            weights, biases = gradient_step(weights, biases, d_weights, d_biases, -0.03)
    return weights, biases


# %% learns_nothing
def fit(images, labels, rng):
    X, Y = images / 255, one_hot(rng.permutation(labels), 10)
    weights = [rng.standard_normal((m, n)) / np.sqrt(m) for m, n in [(784, 32), (32, 10)]]
    biases = [np.zeros((1, 32)), np.zeros((1, 10))]
    for epoch in range(2):
        for x, y in minibatches(X, Y, 32, rng):
            Z1 = x @ weights[0] + biases[0]
            Z2 = sigmoid(Z1) @ weights[1] + biases[1]
            d_weights, d_biases = backprop(weights, [Z1, Z2], [x, sigmoid(Z1), softmax(Z2)], y)
            weights, biases = gradient_step(weights, biases, d_weights, d_biases, 0.03)
    return weights, biases


# %% undertrained
def fit(images, labels, rng):
    X, Y = images / 255, one_hot(labels, 10)
    weights = [rng.standard_normal((m, n)) / np.sqrt(m) for m, n in [(784, 32), (32, 10)]]
    biases = [np.zeros((1, 32)), np.zeros((1, 10))]
    for epoch in range(2):
        for x, y in minibatches(X, Y, 32, rng):
            Z1 = x @ weights[0] + biases[0]
            Z2 = sigmoid(Z1) @ weights[1] + biases[1]
            d_weights, d_biases = backprop(weights, [Z1, Z2], [x, sigmoid(Z1), softmax(Z2)], y)
            weights, biases = gradient_step(weights, biases, d_weights, d_biases, 0.003)
    return weights, biases


# %% flat_biases
def fit(images, labels, rng):
    X, Y = images / 255, one_hot(labels, 10)
    weights = [rng.standard_normal((m, n)) / np.sqrt(m) for m, n in [(784, 32), (32, 10)]]
    biases = [np.zeros((1, 32)), np.zeros((1, 10))]
    for epoch in range(2):
        for x, y in minibatches(X, Y, 32, rng):
            Z1 = x @ weights[0] + biases[0]
            Z2 = sigmoid(Z1) @ weights[1] + biases[1]
            d_weights, d_biases = backprop(weights, [Z1, Z2], [x, sigmoid(Z1), softmax(Z2)], y)
            weights, biases = gradient_step(weights, biases, d_weights, d_biases, 0.03)
    return weights, [B[0] for B in biases]


# %% not_from_rng
def fit(images, labels, rng):
    X, Y = images / 255, one_hot(labels, 10)
    weights = [np.random.standard_normal((m, n)) / np.sqrt(m) for m, n in [(784, 32), (32, 10)]]
    biases = [np.zeros((1, 32)), np.zeros((1, 10))]
    for epoch in range(6):
        for x, y in minibatches(X, Y, 32, rng):
            Z1 = x @ weights[0] + biases[0]
            Z2 = sigmoid(Z1) @ weights[1] + biases[1]
            d_weights, d_biases = backprop(weights, [Z1, Z2], [x, sigmoid(Z1), softmax(Z2)], y)
            weights, biases = gradient_step(weights, biases, d_weights, d_biases, 0.03)
    return weights, biases


# %% wrong_results
def fit(images, labels, rng):
    X, Y = images / 255, one_hot(labels, 10)
    weights = [rng.standard_normal((m, n)) / np.sqrt(m) for m, n in [(784, 32), (32, 10)]]
    biases = [np.zeros((1, 32)), np.zeros((1, 10))]
    for epoch in range(2):
        for x, y in minibatches(X, Y, 32, rng):
            Z1 = x @ weights[0] + biases[0]
            Z2 = sigmoid(Z1) @ weights[1] + biases[1]
            d_weights, d_biases = backprop(weights, [Z1, Z2], [x, sigmoid(Z1), softmax(Z2)], y)
            weights, biases = gradient_step(weights, biases, d_weights, d_biases, 0.03)
    return weights, biases, []


# %% column_by_rank
# en: When a class is absent, the 1s move left. Is the column the label itself, or its rank among the labels present?
# fr: Quand une classe est absente, les 1 se décalent à gauche. La colonne est-elle l'étiquette elle-même, ou son rang parmi celles qui sont présentes ?
# - return np.eye(classes)[labels]
# + return np.eye(classes)[np.unique(labels, return_inverse=True)[1]]
