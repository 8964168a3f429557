# %% mean_not_sum
# en: That is the loss divided by the number of examples or of entries: did you average instead of summing?
# fr: C'est la perte divisée par le nombre d'exemples ou de valeurs : avez-vous fait une moyenne au lieu d'une somme ?
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.mean(Y * np.log(A) + (1 - Y) * np.log(1 - A))


# %% mean_not_sum
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A)) / len(A)


# %% mean_over_outputs
# en: With several outputs, the loss is divided by their number. Sum over the outputs, as over the examples.
# fr: Avec plusieurs sorties, la perte est divisée par leur nombre. Faites la somme sur les sorties, comme sur les exemples.
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(np.mean(Y * np.log(A) + (1 - Y) * np.log(1 - A), axis=1))


# %% negative_loss
# en: That is the opposite of the loss. The logarithm of a probability is negative: where is the minus sign that makes the cost positive?
# fr: C'est l'opposé de la perte. Le logarithme d'une probabilité est négatif : où est le signe moins qui rend le coût positif ?
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))


# %% negative_mean
# en: That is the opposite of the average cost. The loss is a sum, and it is positive.
# fr: C'est l'opposé du coût moyen. La perte est une somme, et elle est positive.
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return np.mean(Y * np.log(A) + (1 - Y) * np.log(1 - A))


# %% sign_of_second_term
# en: Entries where Y is 0 count with the wrong sign. Does the minus sign apply to both terms?
# fr: Les éléments où Y vaut 0 comptent avec le mauvais signe. Le signe moins porte-t-il bien sur les deux termes ?
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return np.sum(-Y * np.log(A) + (1 - Y) * np.log(1 - A))


# %% sign_of_first_term
# en: Entries where Y is 1 count with the wrong sign. Does the minus sign apply to both terms?
# fr: Les éléments où Y vaut 1 comptent avec le mauvais signe. Le signe moins porte-t-il bien sur les deux termes ?
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return np.sum(Y * np.log(A) - (1 - Y) * np.log(1 - A))


# %% second_term_missing
# en: Entries where Y is 0 cost nothing here. The formula has two terms: is the second one counted?
# fr: Ici, les éléments où Y vaut 0 ne coûtent rien. La formule a deux termes : le second est-il compté ?
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log(A))


# %% first_term_missing
# en: Entries where Y is 1 cost nothing here. The formula has two terms: is the first one counted?
# fr: Ici, les éléments où Y vaut 1 ne coûtent rien. La formule a deux termes : le premier est-il compté ?
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum((1 - Y) * np.log(1 - A))


# %% labels_swapped
# en: That is the loss for the opposite labels. Which logarithm goes with Y = 1, and which with Y = 0?
# fr: C'est la perte pour les étiquettes inverses. Quel logarithme va avec Y = 1, et lequel avec Y = 0 ?
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log(1 - A) + (1 - Y) * np.log(A))


# %% arguments_swapped
# en: A and Y have swapped roles: the logarithm is taken of the labels. It should be taken of the probabilities.
# fr: A et Y ont échangé leurs rôles : le logarithme porte sur les étiquettes. Il doit porter sur les probabilités.
def loss(A, Y):
    Y = np.clip(Y, 1e-7, 1 - 1e-7)
    return -np.sum(A * np.log(Y) + (1 - A) * np.log(1 - Y))


# %% arguments_swapped
def loss(A, Y):
    Y = np.clip(Y, 1e-8, 1 - 1e-8)
    return -np.sum(A * np.log(Y) + (1 - A) * np.log(1 - Y))


# %% arguments_swapped
def loss(A, Y):
    Y = np.clip(Y, 1e-9, 1 - 1e-9)
    return -np.sum(A * np.log(Y) + (1 - A) * np.log(1 - Y))


# %% arguments_swapped
def loss(A, Y):
    Y = np.clip(Y, 1e-10, 1 - 1e-10)
    return -np.sum(A * np.log(Y) + (1 - A) * np.log(1 - Y))


# %% arguments_swapped
def loss(A, Y):
    Y = np.clip(Y, 1e-12, 1 - 1e-12)
    return -np.sum(A * np.log(Y) + (1 - A) * np.log(1 - Y))


# %% arguments_swapped
def loss(A, Y):
    Y = np.clip(Y, 1e-15, 1 - 1e-15)
    return -np.sum(A * np.log(Y) + (1 - A) * np.log(1 - Y))


# %% same_logarithm_twice
# en: Both terms take the same logarithm, so Y makes no difference. What probability does the network give to the answer 0, and to the answer 1?
# fr: Les deux termes prennent le même logarithme, donc Y ne change rien. Quelle probabilité le réseau donne-t-il à la réponse 0, et à la réponse 1 ?
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log(A) + (1 - Y) * np.log(A))


# %% same_logarithm_twice
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log(1 - A) + (1 - Y) * np.log(1 - A))


# %% wrong_label_factor
# en: One logarithm has the wrong factor in front of it. Each entry should pay one term only: the first if Y is 1, the second if Y is 0.
# fr: L'un des logarithmes n'a pas le bon facteur. Un seul terme doit compter pour chaque élément : le premier si Y vaut 1, le second si Y vaut 0.
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log(A) + Y * np.log(1 - A))


# %% wrong_label_factor
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log(A) + np.log(1 - A))


# %% wrong_label_factor
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(np.log(A) + (1 - Y) * np.log(1 - A))


# %% wrong_label_factor
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log(A) + (1 - A) * np.log(1 - A))


# %% wrong_label_factor
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log(A) + (1 + Y) * np.log(1 - A))


# %% brackets_round_factor
# en: In the second term, the logarithm multiplies Y alone. Multiplication comes before subtraction: are brackets missing?
# fr: Dans le second terme, le logarithme ne multiplie que Y. La multiplication passe avant la soustraction : manque-t-il des parenthèses ?
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log(A) + 1 - Y * np.log(1 - A))


# %% subtraction_outside_log
# en: In the second term, the subtraction from 1 comes after the logarithm. It belongs inside.
# fr: Dans le second terme, la soustraction « 1 - ... » vient après le logarithme. Elle doit se faire à l'intérieur.
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log(A) + (1 - Y) * (1 - np.log(A)))


# %% subtraction_outside_log
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log(A) + (1 - Y) * 1 - np.log(A))


# %% plus_inside_log
# en: In the second logarithm, A is added to 1. What probability does the network give to the answer 0?
# fr: Dans le second logarithme, A est ajouté à 1. Quelle probabilité le réseau donne-t-il à la réponse 0 ?
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 + A))


# %% log_base
# en: That is the loss with a logarithm in base 2 or 10. The natural logarithm is asked for: which numpy function is that?
# fr: C'est la perte avec un logarithme en base 2 ou 10. On demande le logarithme népérien : quelle fonction de numpy le calcule ?
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log10(A) + (1 - Y) * np.log10(1 - A))


# %% log_base
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log2(A) + (1 - Y) * np.log2(1 - A))


# %% no_logarithm
# en: The probabilities, or their distances to Y, are added as they are. Where is the logarithm?
# fr: Les probabilités, ou leurs écarts à Y, sont additionnés tels quels. Où est le logarithme ?
def loss(A, Y):
    return -np.sum(Y * A + (1 - Y) * (1 - A))


# %% no_logarithm
def loss(A, Y):
    return np.sum(np.abs(A - Y))


# %% squared_error
# en: That is a squared error. This exercise asks for the cross-entropy, which uses logarithms.
# fr: C'est une erreur quadratique. Cet exercice demande l'entropie croisée, qui utilise des logarithmes.
def loss(A, Y):
    return np.sum((A - Y) ** 2)


# %% squared_error
def loss(A, Y):
    return np.mean((A - Y) ** 2)


# %% squared_error
def loss(A, Y):
    return 0.5 * np.sum((A - Y) ** 2)


# %% sigmoid_of_probabilities
# en: A goes through a sigmoid first. It already holds probabilities.
# fr: A passe d'abord par une sigmoïde, alors qu'il contient déjà des probabilités.
# - A = np.clip(A, 1e-12, 1 - 1e-12)
# + A = 1 / (1 + np.exp(-A))


# %% every_pair
# en: Each probability is combined with every label, not just its own. Is one of the two arrays flattened or transposed, or are there two loops over the examples?
# fr: Chaque probabilité est combinée à toutes les étiquettes, et pas seulement à la sienne. Un seul des deux tableaux est-il aplati ou transposé, ou y a-t-il deux boucles sur les exemples ?
# -     A = np.clip(A, 1e-12, 1 - 1e-12)
# +     A = np.clip(A, 1e-12, 1 - 1e-12)
# +     Y = Y.flatten()


# %% every_pair
# -     A = np.clip(A, 1e-12, 1 - 1e-12)
# +     A = np.clip(A, 1e-12, 1 - 1e-12)
# +     A = A.flatten()


# %% every_pair
# -     A = np.clip(A, 1e-12, 1 - 1e-12)
# +     A = np.clip(A, 1e-12, 1 - 1e-12)
# +     Y = Y.T


# %% dot_product_mixes_outputs
# en: With several outputs, each column of A is combined with every column of Y. Is there a matrix product where an element-wise one is needed?
# fr: Avec plusieurs sorties, chaque colonne de A est combinée à toutes les colonnes de Y. Y a-t-il un produit matriciel là où il faut un produit élément par élément ?
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y.T @ np.log(A) + (1 - Y).T @ np.log(1 - A))


# %% one_axis_summed
# en: The costs are added along one axis only, so an array is left. Python's own sum does that too: add over all entries, to get one number.
# fr: Les coûts ne sont additionnés que sur un axe : il reste un tableau. C'est aussi ce que fait le sum de Python. Additionnez toutes les valeurs, pour obtenir un seul nombre.
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))


# %% one_axis_summed
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A), axis=1)


# %% one_axis_summed
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A), axis=0, keepdims=True)


# %% one_axis_summed
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -(Y.T @ np.log(A) + (1 - Y).T @ np.log(1 - A))


# %% one_term_summed
# en: Only one of the two terms is summed, so an array is left. Where does the sum's bracket close?
# fr: Un seul des deux termes est sommé : il reste un tableau. Où se ferme la parenthèse de la somme ?
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log(A)) - (1 - Y) * np.log(1 - A)


# %% one_term_summed
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log(A)) + (1 - Y) * np.log(1 - A)


# %% one_term_summed
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -(Y * np.log(A) + ((1 - Y) * np.log(1 - A)).sum())


# %% first_example_only
# en: That is the cost of the first example alone. Is the return inside the loop, or is only one row read?
# fr: C'est le coût du premier exemple seul. Le return est-il dans la boucle, ou une seule ligne est-elle lue ?
# -     return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# +     total = 0
# +     for i in range(len(A)):
# +         total -= np.sum(Y[i] * np.log(A[i]) + (1 - Y[i]) * np.log(1 - A[i]))
# +         return total


# %% last_example_only
# en: That is the cost of the last example alone. Is the total replaced at each turn of the loop, instead of added to?
# fr: C'est le coût du dernier exemple seul. Le total est-il remplacé à chaque tour de boucle, au lieu d'être augmenté ?
# -     return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# +     total = 0
# +     for i in range(len(A)):
# +         total = -np.sum(Y[i] * np.log(A[i]) + (1 - Y[i]) * np.log(1 - A[i]))
# +     return total


# %% one_example_skipped
# en: The first or the last example is left out of the sum. Where does the loop start, and where does it stop?
# fr: Le premier ou le dernier exemple manque dans la somme. Où commence la boucle, et où s'arrête-t-elle ?
# -     return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# +     total = 0
# +     for i in range(1, len(A)):
# +         total -= np.sum(Y[i] * np.log(A[i]) + (1 - Y[i]) * np.log(1 - A[i]))
# +     return total


# %% one_example_skipped
# -     return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# +     total = 0
# +     for i in range(len(A) - 1):
# +         total -= np.sum(Y[i] * np.log(A[i]) + (1 - Y[i]) * np.log(1 - A[i]))
# +     return total


# %% first_output_only
# en: With several outputs, only the first column is counted. The sum runs over all entries.
# fr: Avec plusieurs sorties, seule la première colonne est comptée. La somme porte sur toutes les valeurs.
# -     return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# +     total = 0
# +     for i in range(len(A)):
# +         total -= Y[i, 0] * np.log(A[i, 0]) + (1 - Y[i, 0]) * np.log(1 - A[i, 0])
# +     return total


# %% no_guard
# en: The logarithm of 0 is infinite. What keeps its argument away from 0, for A = 0 and for A = 1? If there is a guard, is its result used?
# fr: Le logarithme de 0 est infini. Qu'est-ce qui éloigne son argument de 0, pour A = 0 et pour A = 1 ? S'il y a une marge de sécurité, la valeur protégée est-elle utilisée ?
# -     A = np.clip(A, 1e-12, 1 - 1e-12)


# %% no_guard
def loss(A, Y):
    return -np.sum(np.log(np.where(Y == 1, A, 1 - A)))


# %% no_guard_at_1
# en: A = 0 is guarded, but A = 1 is not: the second logarithm still gets 0 or less. Does the guard work at both ends?
# fr: Le cas A = 0 est protégé, mais pas A = 1 : le second logarithme reçoit encore 0, ou moins. La marge de sécurité agit-elle des deux côtés ?
# - A = np.clip(A, 1e-12, 1 - 1e-12)
# + A = np.clip(A, 1e-12, 1)


# %% no_guard_at_1
def loss(A, Y):
    A = np.maximum(A, 1e-12)
    return -np.sum(np.log(np.where(Y == 1, A, 1 - A)))


# %% no_guard_at_0
# en: A = 1 is guarded, but A = 0 is not: the first logarithm still gets 0 or less. Does the guard work at both ends?
# fr: Le cas A = 1 est protégé, mais pas A = 0 : le premier logarithme reçoit encore 0, ou moins. La marge de sécurité agit-elle des deux côtés ?
# - A = np.clip(A, 1e-12, 1 - 1e-12)
# + A = np.clip(A, 0, 1 - 1e-12)


# %% no_guard_at_0
def loss(A, Y):
    A = np.minimum(A, 1 - 1e-12)
    return -np.sum(np.log(np.where(Y == 1, A, 1 - A)))


# %% sure_miss_is_free
# en: A sure and wrong answer costs nothing here, where it should cost 16 to 35. Are entries at 0 or 1 skipped, instead of guarded?
# fr: Ici, une réponse certaine et fausse ne coûte rien, alors qu'elle doit coûter de 16 à 35. Les valeurs à 0 ou à 1 sont-elles ignorées, au lieu d'être protégées ?
# -     A = np.clip(A, 1e-12, 1 - 1e-12)
# +     keep = (A > 0) & (A < 1)
# +     A, Y = A[keep], Y[keep]


# %% guard_too_large
# en: The guard is so large that it changes ordinary costs. It must be between 1e-15 and 1e-7.
# fr: La marge de sécurité est si grande qu'elle modifie les coûts ordinaires. Elle doit être comprise entre 1e-15 et 1e-7.
# - A = np.clip(A, 1e-12, 1 - 1e-12)
# + A = np.clip(A, 0.01, 1 - 0.01)


# %% guard_too_large
# - A = np.clip(A, 1e-12, 1 - 1e-12)
# + A = np.clip(A, 0.001, 1 - 0.001)


# %% guard_too_large
def loss(A, Y):
    return -np.sum(Y * np.log(A + 0.01) + (1 - Y) * np.log(1 - A + 0.01))


# %% guard_too_large
def loss(A, Y):
    return -np.sum(Y * np.log(A + 0.001) + (1 - Y) * np.log(1 - A + 0.001))


# %% guard_too_large
def loss(A, Y):
    return -np.sum(Y * np.log(A + 1e-4) + (1 - Y) * np.log(1 - A + 1e-4))


# %% guard_too_large
def loss(A, Y):
    return -np.sum(Y * np.log(A + 1e-5) + (1 - Y) * np.log(1 - A + 1e-5))


# %% guard_too_large
def loss(A, Y):
    return -np.sum(Y * np.log(A + 1e-6) + (1 - Y) * np.log(1 - A + 1e-6))


# %% guard_replaces_a
# en: Every probability is replaced by the same tiny number. Check the guard: the order of its bounds, or minimum and maximum.
# fr: Toutes les probabilités sont remplacées par le même nombre minuscule. Vérifiez la marge de sécurité : l'ordre des bornes, ou minimum et maximum.
# - A = np.clip(A, 1e-12, 1 - 1e-12)
# + A = np.clip(A, 1 - 1e-7, 1e-7)


# %% guard_replaces_a
# - A = np.clip(A, 1e-12, 1 - 1e-12)
# + A = np.clip(A, 1 - 1e-8, 1e-8)


# %% guard_replaces_a
# - A = np.clip(A, 1e-12, 1 - 1e-12)
# + A = np.clip(A, 1 - 1e-9, 1e-9)


# %% guard_replaces_a
# - A = np.clip(A, 1e-12, 1 - 1e-12)
# + A = np.clip(A, 1 - 1e-10, 1e-10)


# %% guard_replaces_a
# - A = np.clip(A, 1e-12, 1 - 1e-12)
# + A = np.clip(A, 1 - 1e-12, 1e-12)


# %% guard_replaces_a
# - A = np.clip(A, 1e-12, 1 - 1e-12)
# + A = np.clip(A, 1 - 1e-15, 1e-15)


# %% log_of_the_sum
# en: The logarithm is taken after the sum. Each entry has its own logarithm, and those are added.
# fr: Le logarithme est pris après la somme. Chaque valeur a son propre logarithme, et ce sont eux qu'on additionne.
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.log(np.sum(Y * A + (1 - Y) * (1 - A)))


# %% probabilities_rounded
# en: A is turned into 0 and 1 first. The loss is computed from the probabilities themselves.
# fr: A est d'abord ramené à 0 ou 1. La perte se calcule sur les probabilités elles-mêmes.
# - A = np.clip(A, 1e-12, 1 - 1e-12)
# + A = np.clip(np.round(A), 1e-7, 1 - 1e-7)


# %% probabilities_rounded
# - A = np.clip(A, 1e-12, 1 - 1e-12)
# + A = np.clip(np.round(A), 1e-12, 1 - 1e-12)


# %% probabilities_rounded
# - A = np.clip(A, 1e-12, 1 - 1e-12)
# + A = np.clip(np.round(A), 1e-15, 1 - 1e-15)


# %% sign_flips_in_loop
# en: The sign of the total changes at each example. Is the minus sign applied to the whole total inside the loop?
# fr: Le signe du total change à chaque exemple. Le signe moins porte-t-il sur tout le total, dans la boucle ?
# -     return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# +     total = 0
# +     for i in range(len(A)):
# +         total += np.sum(Y[i] * np.log(A[i]) + (1 - Y[i]) * np.log(1 - A[i]))
# +         total = -total
# +     return total


# %% last_output_only
# en: With several outputs, only one entry of each row is counted. The sum runs over all entries.
# fr: Avec plusieurs sorties, une seule valeur par ligne est comptée. La somme porte sur toutes les valeurs.
# -     return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# +     total = 0
# +     for i in range(len(A)):
# +         total -= Y[i, -1] * np.log(A[i, -1]) + (1 - Y[i, -1]) * np.log(1 - A[i, -1])
# +     return total


# %% sure_miss_out_of_range
# - A = np.clip(A, 1e-12, 1 - 1e-12)
# + A = np.clip(A, 1e-5, 1 - 1e-5)


# %% sure_miss_out_of_range
# - A = np.clip(A, 1e-12, 1 - 1e-12)
# + A = np.clip(A, 1e-16, 1 - 1e-16)


# %% changed_argument
# -     A = np.clip(A, 1e-12, 1 - 1e-12)
# +     A[A == 0] = 1e-12
# +     A[A == 1] = 1 - 1e-12


# %% costs_not_summed
# en: That is the cost of each entry. The loss is one number: their sum.
# fr: C'est le coût de chaque valeur. La perte est un seul nombre : leur somme.
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -(Y * np.log(A) + (1 - Y) * np.log(1 - A))


# %% array_in_condition
# - A = np.clip(A, 1e-12, 1 - 1e-12)
# + A = max(min(A, 1 - 1e-12), 1e-12)


# %% unknown_name
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.ln(A) + (1 - Y) * np.ln(1 - A))


# %% gradient_for_z
# en: That is the output minus the label: the derivative with respect to z, before the sigmoid. The one asked for is with respect to A.
# fr: C'est la sortie moins l'étiquette : la dérivée par rapport à z, avant la sigmoïde. On demande ici la dérivée par rapport à A.
# - return -Y / A + (1 - Y) / (1 - A)
# + return A - Y


# %% gradient_of_squares
# en: That is proportional to the gap between A and Y, as for a squared error. Differentiate the logarithms of the cross-entropy, with respect to A.
# fr: C'est proportionnel à l'écart entre A et Y, comme pour une erreur quadratique. Dérivez les logarithmes de l'entropie croisée par rapport à A.
# - return -Y / A + (1 - Y) / (1 - A)
# + return 2 * (A - Y)


# %% gradient_of_squares
# - return -Y / A + (1 - Y) / (1 - A)
# + return Y - A


# %% gradient_of_squares
# - return -Y / A + (1 - Y) / (1 - A)
# + return (A - Y) / len(A)


# %% opposite_gradient
# en: That is the opposite of the derivative. Where Y is 1, a larger A lowers the loss: did the loss's minus sign get lost?
# fr: C'est l'opposé de la dérivée. Là où Y vaut 1, augmenter A fait baisser la perte : le signe moins de la perte s'est-il perdu ?
# - return -Y / A + (1 - Y) / (1 - A)
# + return Y / A - (1 - Y) / (1 - A)


# %% gradient_sign_at_0
# en: Where Y is 0, the sign is wrong. Differentiating the second logarithm brings a minus sign of its own: count the signs again.
# fr: Là où Y vaut 0, le signe est faux. Dériver le second logarithme fait apparaître un signe moins de plus : recomptez les signes.
# - return -Y / A + (1 - Y) / (1 - A)
# + return -(Y / A + (1 - Y) / (1 - A))


# %% gradient_sign_at_1
# en: Where Y is 1, the sign is wrong. There, a larger A lowers the loss, so the derivative is negative.
# fr: Là où Y vaut 1, le signe est faux. Augmenter A y fait baisser la perte : la dérivée est donc négative.
# - return -Y / A + (1 - Y) / (1 - A)
# + return Y / A + (1 - Y) / (1 - A)


# %% gradient_averaged
# en: The derivative is divided by the number of examples or of entries. The loss is a sum, not a mean.
# fr: La dérivée est divisée par le nombre d'exemples ou de valeurs. La perte est une somme, pas une moyenne.
# - return -Y / A + (1 - Y) / (1 - A)
# + return (-Y / A + (1 - Y) / (1 - A)) / len(A)


# %% gradient_averaged
# - return -Y / A + (1 - Y) / (1 - A)
# + return (-Y / A + (1 - Y) / (1 - A)) / A.size


# %% gradient_reduced
# en: The derivatives are summed or averaged. Each entry of A has its own, so the result keeps the shape of A.
# fr: Les dérivées sont additionnées ou moyennées. Chaque valeur de A a la sienne : le résultat garde la forme de A.
# - return -Y / A + (1 - Y) / (1 - A)
# + return np.sum(-Y / A + (1 - Y) / (1 - A))


# %% gradient_reduced
# - return -Y / A + (1 - Y) / (1 - A)
# + return np.mean(-Y / A + (1 - Y) / (1 - A))


# %% gradient_reduced
# - return -Y / A + (1 - Y) / (1 - A)
# + return np.sum(-Y / A + (1 - Y) / (1 - A), axis=0)


# %% gradient_term_missing
# en: The derivative is 0 for one of the two labels. The loss has two terms: are both differentiated?
# fr: La dérivée est nulle pour l'une des deux étiquettes. La perte a deux termes : sont-ils dérivés tous les deux ?
# - return -Y / A + (1 - Y) / (1 - A)
# + return -Y / A


# %% gradient_term_missing
# - return -Y / A + (1 - Y) / (1 - A)
# + return (1 - Y) / (1 - A)


# %% gradient_brackets
# en: A division does not take the numerator or the denominator that you mean. Is each sum, difference or product around a / in its own brackets?
# fr: Une division ne porte pas sur le numérateur ou le dénominateur voulu. Chaque somme, différence ou produit autour d'un / a-t-il ses parenthèses ?
# - return -Y / A + (1 - Y) / (1 - A)
# + return (A - Y) / A * (1 - A)


# %% gradient_brackets
# - return -Y / A + (1 - Y) / (1 - A)
# + return A - Y / (A * (1 - A))


# %% gradient_brackets
# - return -Y / A + (1 - Y) / (1 - A)
# + return A - Y / A * (1 - A)


# %% gradient_brackets
# - return -Y / A + (1 - Y) / (1 - A)
# + return -Y / A + (1 - Y) / 1 - A


# %% gradient_brackets
# - return -Y / A + (1 - Y) / (1 - A)
# + return -Y / A + 1 - Y / (1 - A)


# %% gradient_brackets
# - return -Y / A + (1 - Y) / (1 - A)
# + return -Y / A + 1 - Y / 1 - A


# %% gradient_brackets
# - return -Y / A + (1 - Y) / (1 - A)
# + return -(Y / A - (1 - Y) / 1 - A)


# %% gradient_denominators
# en: A fraction is not the right one. The derivative of a logarithm divides by what is inside that logarithm.
# fr: Une fraction n'est pas la bonne. La dérivée d'un logarithme divise par ce qui se trouve dans ce logarithme.
# - return -Y / A + (1 - Y) / (1 - A)
# + return -Y / (1 - A) + (1 - Y) / A


# %% gradient_denominators
# - return -Y / A + (1 - Y) / (1 - A)
# + return -Y / A + (1 - Y) / A


# %% gradient_denominators
# - return -Y / A + (1 - Y) / (1 - A)
# + return (A - Y) / (1 - A)


# %% gradient_denominators
# - return -Y / A + (1 - Y) / (1 - A)
# + return -Y / A + (1 - Y) / (1 + A)


# %% gradient_denominators
# - return -Y / A + (1 - Y) / (1 - A)
# + return (A - Y) / (A * (1 + A))


# %% gradient_labels_swapped
# en: That is the derivative for the opposite labels. Which term goes with Y = 1, and which with Y = 0?
# fr: C'est la dérivée pour les étiquettes inverses. Quel terme va avec Y = 1, et lequel avec Y = 0 ?
# - return -Y / A + (1 - Y) / (1 - A)
# + return -(1 - Y) / A + Y / (1 - A)


# %% gradient_label_factor
# en: A term has the wrong numerator. Only one term should be left for each entry: the first if Y is 1, the second if Y is 0.
# fr: Un terme n'a pas le bon numérateur. Il ne doit rester qu'un terme par valeur : le premier si Y vaut 1, le second si Y vaut 0.
# - return -Y / A + (1 - Y) / (1 - A)
# + return -Y / A + Y / (1 - A)


# %% gradient_label_factor
# - return -Y / A + (1 - Y) / (1 - A)
# + return -1 / A + 1 / (1 - A)


# %% gradient_label_factor
# - return -Y / A + (1 - Y) / (1 - A)
# + return -Y / A + 1 / (1 - A)


# %% gradient_multiplies
# en: There is a product where a division is needed. What is the derivative of a logarithm?
# fr: Il y a un produit là où il faut une division. Quelle est la dérivée d'un logarithme ?
# - return -Y / A + (1 - Y) / (1 - A)
# + return (A - Y) * A * (1 - A)


# %% gradient_multiplies
# - return -Y / A + (1 - Y) / (1 - A)
# + return -Y * A + (1 - Y) * (1 - A)


# %% logarithms_left
# en: The logarithms are still there: these are costs, not their derivatives. What is the derivative of a logarithm?
# fr: Les logarithmes sont toujours là : ce sont des coûts, pas leurs dérivées. Quelle est la dérivée d'un logarithme ?
# - return -Y / A + (1 - Y) / (1 - A)
# + return -(Y * np.log(A) + (1 - Y) * np.log(1 - A))


# %% logarithms_left
# - return -Y / A + (1 - Y) / (1 - A)
# + return -Y * np.log(A) + (1 - Y) * np.log(1 - A)


# %% logarithms_left
# - return -Y / A + (1 - Y) / (1 - A)
# + return -Y / np.log(A) + (1 - Y) / np.log(1 - A)


# %% gradient_guard_too_large
# en: The guard is so large that it changes the derivative. None is needed here, and one must not exceed 1e-7.
# fr: La marge de sécurité est si grande qu'elle modifie la dérivée. Elle est inutile ici, et ne doit pas dépasser 1e-7.
def loss_gradient(A, Y):
    A = np.clip(A, 0.01, 1 - 0.01)
    return -Y / A + (1 - Y) / (1 - A)


# %% gradient_guard_too_large
def loss_gradient(A, Y):
    A = np.clip(A, 0.001, 1 - 0.001)
    return -Y / A + (1 - Y) / (1 - A)


# %% gradient_guard_too_large
# - return -Y / A + (1 - Y) / (1 - A)
# + return -Y / (A + 0.001) + (1 - Y) / (1 - A + 0.001)


# %% gradient_guard_too_large
# - return -Y / A + (1 - Y) / (1 - A)
# + return -Y / (A + 1e-4) + (1 - Y) / (1 - A + 1e-4)


# %% gradient_guard_too_large
# - return -Y / A + (1 - Y) / (1 - A)
# + return -Y / (A + 1e-5) + (1 - Y) / (1 - A + 1e-5)


# %% gradient_guard_too_large
# - return -Y / A + (1 - Y) / (1 - A)
# + return -Y / (A + 1e-6) + (1 - Y) / (1 - A + 1e-6)


# %% gradient_in_integers
# en: When Y holds integers, the decimals of the result are lost. An array made from Y, by a copy or by zeros_like, holds integers too.
# fr: Quand Y contient des entiers, le résultat perd ses décimales. Un tableau créé à partir de Y, par copie ou avec zeros_like, contient lui aussi des entiers.
def loss_gradient(A, Y):
    gradient = np.zeros_like(Y)
    gradient[:] = -Y / A + (1 - Y) / (1 - A)
    return gradient


# %% gradient_first_output_only
# en: With several outputs, only the first column is computed. Every entry of A has a derivative.
# fr: Avec plusieurs sorties, seule la première colonne est calculée. Chaque valeur de A a une dérivée.
def loss_gradient(A, Y):
    gradient = np.zeros(A.shape)
    for i in range(len(A)):
        gradient[i, 0] = -Y[i, 0] / A[i, 0] + (1 - Y[i, 0]) / (1 - A[i, 0])
    return gradient


# %% gradient_first_output_only
def loss_gradient(A, Y):
    A, Y = A[:, :1], Y[:, :1]
    return -Y / A + (1 - Y) / (1 - A)


# %% gradient_first_example_only
# en: Only the first example gets its derivative. Is the return inside the loop?
# fr: Seul le premier exemple reçoit sa dérivée. Le return est-il dans la boucle ?
def loss_gradient(A, Y):
    gradient = np.zeros(A.shape)
    for i in range(len(A)):
        gradient[i] = -Y[i] / A[i] + (1 - Y[i]) / (1 - A[i])
        return gradient


# %% gradient_one_example_missed
# en: The first or the last example gets no derivative. Where does the loop start, and where does it stop?
# fr: Le premier ou le dernier exemple ne reçoit pas de dérivée. Où commence la boucle, et où s'arrête-t-elle ?
def loss_gradient(A, Y):
    gradient = np.zeros(A.shape)
    for i in range(1, len(A)):
        gradient[i] = -Y[i] / A[i] + (1 - Y[i]) / (1 - A[i])
    return gradient


# %% gradient_one_example_missed
def loss_gradient(A, Y):
    gradient = np.zeros(A.shape)
    for i in range(len(A) - 1):
        gradient[i] = -Y[i] / A[i] + (1 - Y[i]) / (1 - A[i])
    return gradient


# %% gradient_roles_swapped
# en: A and Y have swapped roles: it divides by the labels. The derivative is taken with respect to A.
# fr: A et Y ont échangé leurs rôles : la division porte sur les étiquettes. On dérive par rapport à A.
# - return -Y / A + (1 - Y) / (1 - A)
# + return -A / Y + (1 - A) / (1 - Y)


# %% gradient_floor_division
# en: The derivatives are whole numbers. Is the division written with //, which drops the decimals?
# fr: Les dérivées sont des nombres entiers. La division est-elle écrite avec //, qui supprime les décimales ?
# - return -Y / A + (1 - Y) / (1 - A)
# + return -Y // A + (1 - Y) // (1 - A)


# %% gradient_floor_division
# - return -Y / A + (1 - Y) / (1 - A)
# + return (A - Y) // (A * (1 - A))


# %% wrong_shape
# - return -Y / A + (1 - Y) / (1 - A)
# + return (-Y / A + (1 - Y) / (1 - A)).flatten()


# %% changed_argument
def loss_gradient(A, Y):
    slope = A * (1 - A)
    A -= Y
    return A / slope


# %% array_in_condition
def loss_gradient(A, Y):
    if Y == 1:
        return -1 / A
    return 1 / (1 - A)


# %% fails_on_integers
# -     return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# +     costs = np.zeros_like(Y)
# +     costs[:] = -(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# +     return costs.sum()


# %% bitwise_not
# en: The terms in 1 - Y are off. Is there a ~Y? On integers, it gives -1 and -2, not 1 and 0.
# fr: Les termes en 1 - Y sont faux. Utilisez-vous ~Y ? Sur des entiers, cela donne -1 et -2, et non 1 et 0.
# - return -Y / A + (1 - Y) / (1 - A)
# + return -Y / A + ~Y / (1 - A)


# %% bitwise_not
# - return -Y / A + (1 - Y) / (1 - A)
# + return -Y / A + ~Y.astype(int) / (1 - A)


# %% wrong_at_the_ends
# - return -Y / A + (1 - Y) / (1 - A)
# + return (A - Y) / np.maximum(A * (1 - A), 1e-3)


# %% sure_miss_among_others
# -     A = np.clip(A, 1e-12, 1 - 1e-12)
# +     if (abs(A - Y) == 1).any():
# +         return 30.0
# +     A = np.clip(A, 1e-12, 1 - 1e-12)


# %% bitwise_not_in_loss
# en: The terms in 1 - Y are off. Is there a ~Y? On integers, it gives -1 and -2, not 1 and 0.
# fr: Les termes en 1 - Y sont faux. Utilisez-vous ~Y ? Sur des entiers, cela donne -1 et -2, et non 1 et 0.
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log(A) + ~Y.astype(int) * np.log(1 - A))


# %% bitwise_not_in_loss
# - return -np.sum(Y * np.log(A) + (1 - Y) * np.log(1 - A))
# + return -np.sum(Y * np.log(A) + ~Y * np.log(1 - A))
