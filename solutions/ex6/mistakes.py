# %% tie_gives_one
# en: Exactly 0.5 is put in class 1. Which class should it get?
# fr: Une probabilité d'exactement 0.5 est mise dans la classe 1. Quelle classe doit-elle recevoir ?
# - return (A > 0.5).astype(int)
# + return (A >= 0.5).astype(int)


# %% classes_swapped
# en: The two classes are swapped. Is the comparison the wrong way round, or are 0 and 1?
# fr: Les deux classes sont échangées. La comparaison est-elle à l'envers, ou le 0 et le 1 sont-ils intervertis ?
# - return (A > 0.5).astype(int)
# + return (A < 0.5).astype(int)


# %% classes_swapped
# - return (A > 0.5).astype(int)
# + return (A <= 0.5).astype(int)


# %% decimals_cut
# en: Every probability below 1 gives 0. Is A turned into integers before it is compared, or compared with 1?
# fr: Toute probabilité inférieure à 1 donne 0. A est-il converti en entiers avant d'être comparé, ou comparé à 1 ?
# - return (A > 0.5).astype(int)
# + return A.astype(int)


# %% threshold_zero
# en: Every probability above 0 gives 1. Where is the border between the two classes?
# fr: Toute probabilité supérieure à 0 donne 1. Où se trouve la frontière entre les deux classes ?
# - return (A > 0.5).astype(int)
# + return (A > 0).astype(int)


# %% threshold_zero
# - return (A > 0.5).astype(int)
# + return (A >= 0).astype(int)


# %% just_above_half
# en: A probability a hair above 0.5 gives 0. Is A rounded first, or the border a little too high?
# fr: Une probabilité à peine supérieure à 0.5 donne 0. A est-il d'abord arrondi, ou la frontière un peu trop haute ?
# - return (A > 0.5).astype(int)
# + return (A >= 0.51).astype(int)


# %% just_above_half
# - return (A > 0.5).astype(int)
# + return (A.round(1) > 0.5).astype(int)


# %% minus_one
# en: Class 0 is written -1. Which two values should the result hold?
# fr: La classe 0 est notée -1. Quelles sont les deux valeurs attendues dans le résultat ?
# - return (A > 0.5).astype(int)
# + return np.where(A > 0.5, 1, -1)


# %% probabilities_remain
# en: Some probabilities are left as they were. Does each side of 0.5 get its class?
# fr: Des probabilités restent telles quelles. Chaque côté de 0.5 reçoit-il sa classe ?
def classify(A):
    C = A.copy()
    C[A > 0.5] = 1
    return C


# %% probabilities_remain
# - return (A > 0.5).astype(int)
# + return np.where(A > 0.5, A, 0)


# %% shape_lost
# en: The classes are right, but the result is flat. It must keep the shape of A.
# fr: Les classes sont justes, mais le résultat est un tableau plat. Il doit garder la forme de A.
# - return (A > 0.5).astype(int)
# + return (A > 0.5).astype(int).flatten()


# %% shape_lost
# - return (A > 0.5).astype(int)
# + return np.array([1 if a > 0.5 else 0 for a in A])


# %% always_a_column
# en: The result is always a column. It must keep the shape of A, whatever that is.
# fr: Le résultat est toujours une colonne. Il doit garder la forme de A, quelle qu'elle soit.
# - return (A > 0.5).astype(int)
# + return (A > 0.5).astype(int).reshape(-1, 1)


# %% positions_not_classes
# en: It returns positions, not classes. argmax, and np.where with a condition alone, say where values are.
# fr: Ce sont des positions qui sont renvoyées, et non des classes. argmax, ou np.where avec une condition seule, indique où sont les valeurs.
# - return (A > 0.5).astype(int)
# + return np.where(A > 0.5)


# %% positions_not_classes
# - return (A > 0.5).astype(int)
# + return np.argmax(A, axis=1)


# %% positions_not_classes
# - return (A > 0.5).astype(int)
# + return np.argmax(A, axis=-1)


# %% first_row_only
# en: Only the first row is classified. Is the return inside the loop?
# fr: Seule la première ligne est classée. Le return est-il dans la boucle ?
def classify(A):
    C = np.zeros(A.shape, dtype=int)
    for i in range(len(A)):
        C[i] = A[i] > 0.5
        return C


# %% row_skipped
# en: The first or the last row is never classified. Where does your loop start and stop?
# fr: La première ou la dernière ligne n'est jamais classée. Où commence et où s'arrête votre boucle ?
def classify(A):
    C = np.zeros(A.shape, dtype=int)
    for i in range(1, len(A)):
        C[i] = A[i] > 0.5
    return C


# %% row_skipped
def classify(A):
    C = np.zeros(A.shape, dtype=int)
    for i in range(len(A) - 1):
        C[i] = A[i] > 0.5
    return C


# %% wrong_dtype
# - return (A > 0.5).astype(int)
# + return A > 0.5


# %% wrong_dtype
# - return (A > 0.5).astype(int)
# + return np.round(A)


# %% list_not_array
# - return (A > 0.5).astype(int)
# + return (A > 0.5).astype(int).tolist()


# %% changed_argument
def classify(A):
    A[A > 0.5] = 1
    A[A <= 0.5] = 0
    return A.astype(int)


# %% array_in_condition
def classify(A):
    if A > 0.5:
        return 1
    return 0


# %% array_given_to_float
# - return (A > 0.5).astype(int)
# + return int(A > 0.5)


# %% column_against_flat
# en: A column is compared with a flat array, so every class is compared with every label. Do both have the same shape when you compare them?
# fr: Une colonne est comparée à un tableau plat : chaque classe est donc comparée à toutes les étiquettes. Les deux ont-ils la même forme au moment de la comparaison ?
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return np.mean(classify(A) == Y)


# %% column_against_flat
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return np.sum(classify(A) == Y) / len(Y)


# %% column_against_flat
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return np.mean(classify(A).ravel() == Y)


# %% column_against_flat
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return np.sum(classify(A).ravel() == Y) / len(Y)


# %% column_against_flat
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return np.mean(classify(A) == Y.ravel())


# %% column_against_flat
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return np.sum(classify(A) == Y.ravel()) / len(Y)


# %% column_against_flat
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return np.mean(classify(A) == Y.reshape(-1, 1))


# %% column_against_flat
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return np.sum(classify(A) == Y.reshape(-1, 1)) / len(Y)


# %% column_against_flat
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return np.mean(classify(A).reshape(-1, 1) == Y)


# %% column_against_flat
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return np.sum(classify(A).reshape(-1, 1) == Y) / len(Y)


# %% column_against_flat
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return 1 - np.sum(np.abs(classify(A) - Y)) / len(Y)


# %% percentage
# en: That is a percentage. The result is a share, from 0 to 1.
# fr: C'est un pourcentage. Le résultat doit être une proportion, de 0 à 1.
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    return 100 * np.mean(C == Y)


# %% count_not_share
# en: That is the number of right answers. What should it be divided by, to get a share?
# fr: C'est le nombre de bonnes réponses. Par quoi faut-il le diviser pour obtenir une proportion ?
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    return np.sum(C == Y)


# %% count_not_share
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return np.sum(classify(A) == Y)


# %% error_rate
# en: That is the share of wrong answers. Which ones should be counted?
# fr: C'est la proportion de réponses fausses. Lesquelles faut-il compter ?
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    return np.mean(C != Y)


# %% not_classified
# en: The probabilities themselves are compared with Y, and are hardly ever exactly 0 or 1. Do you compare their classes?
# fr: Ce sont les probabilités elles-mêmes qui sont comparées à Y, et elles ne valent presque jamais exactement 0 ou 1. Comparez-vous leurs classes ?
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return np.mean(A.ravel() == Y.ravel())


# %% not_classified
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return np.mean(A == Y)


# %% distance_to_labels
# en: It measures how far the probabilities are from Y. An answer is right or wrong, according to its class.
# fr: Le calcul mesure l'écart entre les probabilités et Y. Une réponse est juste ou fausse, selon sa classe.
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return 1 - np.mean(np.abs(A.ravel() - Y.ravel()))


# %% distance_to_labels
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return np.mean(np.abs(A.ravel() - Y.ravel()))


# %% decimals_cut_in_accuracy
# en: Every probability below 1 is taken as class 0. Do you use the classes of classify?
# fr: Toute probabilité inférieure à 1 est comptée dans la classe 0. Utilisez-vous les classes de classify ?
def accuracy(A, Y):
    C, Y = A.astype(int).ravel(), Y.ravel()
    return np.mean(C == Y)


# %% tie_gives_one_in_accuracy
# en: Exactly 0.5 is put in class 1. Which class should it get?
# fr: Une probabilité d'exactement 0.5 est mise dans la classe 1. Quelle classe doit-elle recevoir ?
def accuracy(A, Y):
    C, Y = (A >= 0.5).ravel(), Y.ravel()
    return np.mean(C == Y)


# %% tie_misjudged
# en: A probability of exactly 0.5 is always counted as wrong, or always as right. Which class does classify give it?
# fr: Une probabilité d'exactement 0.5 est toujours comptée fausse, ou toujours juste. Quelle classe classify lui donne-t-elle ?
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return np.mean(np.abs(A.ravel() - Y.ravel()) < 0.5)


# %% tie_misjudged
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return np.mean(np.abs(A.ravel() - Y.ravel()) <= 0.5)


# %% class_one_only
# en: Only the right answers of class 1 are counted. A 0 for a 0 is right too.
# fr: Seules les bonnes réponses de la classe 1 sont comptées. Un 0 pour un 0 est juste, lui aussi.
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    return np.mean(C * Y)


# %% class_one_only
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    return np.sum(C * Y) / np.sum(Y)


# %% class_one_only
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    return np.sum(C * Y) / np.sum(C)


# %% labels_unused
# en: That is the share of examples put in class 1. Where are they compared with Y?
# fr: C'est la proportion d'exemples mis dans la classe 1. Où sont-ils comparés à Y ?
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    return np.mean(C)


# %% errors_cancel_out
# en: Errors in the two directions cancel out. Do you add up differences, or count them?
# fr: Les erreurs dans les deux sens s'annulent. Additionnez-vous les différences, ou les comptez-vous ?
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    return 1 - np.mean(C - Y)


# %% errors_cancel_out
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    return 1 - np.mean(Y - C)


# %% errors_cancel_out
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    return 1 - abs(np.mean(C - Y))


# %% all_or_nothing
# en: It gives 1 if every answer is right, and 0 otherwise. Do you divide with //, use int(), or compare the arrays as a whole?
# fr: Le résultat vaut 1 si toutes les réponses sont justes, et 0 sinon. Divisez-vous avec //, utilisez-vous int(), ou comparez-vous les tableaux en bloc ?
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    return np.sum(C == Y) // len(Y)


# %% first_example_only
# en: Only the first example counts. Is the return inside the loop?
# fr: Seul le premier exemple compte. Le return est-il dans la boucle ?
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    right = 0
    for i in range(len(Y)):
        if C[i] == Y[i]:
            right += 1
        return right / len(Y)


# %% count_stays_at_one
# en: The count of right answers never goes past 1. Is it replaced instead of increased, or is the return inside the loop?
# fr: Le compte des bonnes réponses ne dépasse jamais 1. Est-il remplacé au lieu d'être augmenté, ou le return est-il dans la boucle ?
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    right = 0
    for i in range(len(Y)):
        if C[i] == Y[i]:
            right = 1
    return right / len(Y)


# %% count_stays_at_one
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    for i in range(len(Y)):
        right = 0
        if C[i] == Y[i]:
            right += 1
    return right / len(Y)


# %% example_skipped
# en: The first or the last example is never counted. Where does your loop start and stop?
# fr: Le premier ou le dernier exemple n'est jamais compté. Où commence et où s'arrête votre boucle ?
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    right = 0
    for i in range(1, len(Y)):
        if C[i] == Y[i]:
            right += 1
    return right / len(Y)


# %% example_skipped
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    right = 0
    for i in range(len(Y) - 1):
        if C[i] == Y[i]:
            right += 1
    return right / len(Y)


# %% wrong_divisor
# en: The count of right answers is not divided by the number of examples. What is your divisor worth?
# fr: Le compte des bonnes réponses n'est pas divisé par le nombre d'exemples. Que vaut votre diviseur ?
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    right = 0
    for i in range(len(Y)):
        if C[i] == Y[i]:
            right += 1
    return right / i


# %% wrong_divisor
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    return np.sum(C == Y) / (len(Y) + 1)


# %% wrong_divisor
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    return np.sum(C == Y) / (len(C) + len(Y))


# %% wrong_divisor
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return np.sum(classify(A).ravel() == Y.ravel()) / Y.shape[-1]


# %% wrong_divisor
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    return np.sum(C == Y) / np.sum(Y)


# %% first_example_only
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    for i in range(len(Y)):
        if C[i] == Y[i]:
            return 1
        else:
            return 0


# %% number_used_as_array
def accuracy(A, Y):
    C, Y = classify(A).squeeze(), Y.squeeze()
    return np.sum(C == Y) / len(Y)


# %% rounded
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    return round(np.mean(C == Y), 2)


# %% one_verdict_per_example
# en: It returns one value for each example. How do you get from these to one share?
# fr: Le résultat contient une valeur par exemple. Comment en tirer une seule proportion ?
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    return C == Y


# %% one_verdict_per_example
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return classify(A) == Y


# %% one_verdict_per_example
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    return (C == Y) / len(Y)


# %% result_in_an_array
# en: The share is right, but it is inside an array. Do you sum along one axis only, or with Python's own sum?
# fr: La proportion est juste, mais elle est dans un tableau. Additionnez-vous le long d'un seul axe, ou avec la fonction sum de Python ?
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return sum(classify(A) == Y) / len(Y)


# %% result_in_an_array
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return sum(classify(A).reshape(-1, 1) == Y.reshape(-1, 1)) / len(Y)


# %% no_such_axis
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return np.mean(classify(A)[:, 0] == Y[:, 0])


# %% returns_nothing
def accuracy(A, Y):
    C, Y = classify(A).ravel(), Y.ravel()
    print(np.mean(C == Y))


# %% results_out_of_order
# en: The four arrays are right, but not in the order asked: X_train, Y_train, X_test, Y_test.
# fr: Les quatre tableaux sont justes, mais pas dans l'ordre demandé : X_train, Y_train, X_test, Y_test.
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[:half], X[half:], Y[:half], Y[half:]


# %% halves_swapped
# en: The last rows are used for training, and the first for testing. Which half comes first?
# fr: Les dernières lignes servent à l'entraînement, et les premières au test. Quelle moitié vient en premier ?
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[half:], Y[half:], X[:half], Y[:half]


# %% middle_row_trains
# en: With an odd number of rows, the middle one goes to training. Is the half rounded down?
# fr: Avec un nombre impair de lignes, celle du milieu va à l'entraînement. La moitié est-elle arrondie à l'entier inférieur ?
# - half = len(X) // 2
# + half = (len(X) + 1) // 2


# %% middle_row_trains
# - half = len(X) // 2
# + half = round(len(X) / 2)


# %% odd_row_lost
# en: With an odd number of rows, one is in neither set. The test set takes all the rows that remain.
# fr: Avec un nombre impair de lignes, l'une d'elles n'est dans aucun des deux jeux. Le jeu de test prend toutes les lignes restantes.
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[:half], Y[:half], X[-half:], Y[-half:]


# %% odd_row_lost
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[:half], Y[:half], X[half : 2 * half], Y[half : 2 * half]


# %% row_lost_at_the_cut
# en: A row next to the cut is in neither set. A slice includes its start, and leaves out its end.
# fr: Une ligne voisine de la coupure n'est dans aucun des deux jeux. Une tranche inclut son début et exclut sa fin.
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[:half], Y[:half], X[half + 1 :], Y[half + 1 :]


# %% row_lost_at_the_cut
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[: half - 1], Y[: half - 1], X[half:], Y[half:]


# %% row_lost_at_the_cut
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[: half - 1], Y[: half - 1], X[half:-1], Y[half:-1]


# %% row_in_both_sets
# en: A row next to the cut is in both sets. A slice includes its start, and leaves out its end.
# fr: Une ligne voisine de la coupure est dans les deux jeux. Une tranche inclut son début et exclut sa fin.
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[: half + 1], Y[: half + 1], X[half:], Y[half:]


# %% row_in_both_sets
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[:half], Y[:half], X[half - 1 :], Y[half - 1 :]


# %% last_row_lost
# en: The last row is in neither set. A slice leaves out its end, even when that is -1.
# fr: La dernière ligne n'est dans aucun des deux jeux. Une tranche exclut sa fin, même quand celle-ci vaut -1.
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[:half], Y[:half], X[half:-1], Y[half:-1]


# %% first_row_lost
# en: The first row is in neither set. At which position does an array start?
# fr: La première ligne n'est dans aucun des deux jeux. À quelle position un tableau commence-t-il ?
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[1:half], Y[1:half], X[half:], Y[half:]


# %% cut_elsewhere
# en: The rows are not cut at half of their number. What do you work out the cut from?
# fr: Les lignes ne sont pas coupées à la moitié de leur nombre. À partir de quoi calculez-vous la coupure ?
# - half = len(X) // 2
# + half = int(0.8 * len(X))


# %% cut_elsewhere
# - half = len(X) // 2
# + half = int(0.7 * len(X))


# %% cut_elsewhere
# - half = len(X) // 2
# + half = int(0.75 * len(X))


# %% cut_elsewhere
# - half = len(X) // 2
# + half = len(X) // 2 + 1


# %% cut_elsewhere
# - half = len(X) // 2
# + half = len(X) // 2 - 1


# %% cut_elsewhere
# - half = len(X) // 2
# + half = (len(X) - 1) // 2


# %% cut_elsewhere
# - half = len(X) // 2
# + half = X.size // 2


# %% cut_elsewhere
# - half = len(X) // 2
# + half = X.shape[1] // 2


# %% cut_elsewhere
# - half = len(X) // 2
# + half = len(X) % 2


# %% cut_elsewhere
# - half = len(X) // 2
# + half = 2


# %% alternate_rows
# en: Every other row is taken. The training set is the first half, in one piece.
# fr: Une ligne sur deux est prise. Le jeu d'entraînement est la première moitié, d'un seul tenant.
def split(X, Y):
    return X[::2], Y[::2], X[1::2], Y[1::2]


# %% columns_cut
# en: The columns are cut, not the rows. Which axis holds the examples?
# fr: Ce sont les colonnes qui sont coupées, et non les lignes. Quel axe porte les exemples ?
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[:, :half], Y[:, :half], X[:, half:], Y[:, half:]


# %% wrong_half_copied
# en: One of the results comes from the wrong half. Compare your four slices.
# fr: L'un des résultats vient de la mauvaise moitié. Comparez vos quatre tranches.
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[:half], Y[:half], X[half:], Y[:half]


# %% wrong_half_copied
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[:half], Y[:half], X[:half], Y[half:]


# %% wrong_half_copied
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[:half], Y[:half], X[:half], Y[:half]


# %% wrong_half_copied
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[:half], Y[half:], X[half:], Y[half:]


# %% wrong_half_copied
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[:half], Y[half:], X[half:], Y[:half]


# %% labels_from_x
# en: Labels are cut from X instead of Y. Compare your four slices.
# fr: Des étiquettes sont découpées dans X au lieu de Y. Comparez vos quatre tranches.
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[:half], Y[:half], X[half:], X[half:]


# %% labels_from_x
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[:half], X[:half], X[half:], X[half:]


# %% test_set_is_everything
# en: The test set holds all the rows, those of training included. Where should it start?
# fr: Le jeu de test contient toutes les lignes, y compris celles de l'entraînement. Où doit-il commencer ?
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[:half], Y[:half], X, Y


# %% one_row_not_a_slice
# en: A single row is taken where a slice is needed. Is a colon missing?
# fr: Une seule ligne est prise là où il faut une tranche. Manque-t-il un deux-points ?
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[:half], Y[:half], X[half], Y[half]


# %% labels_flattened
# en: The labels come back flat. They must stay a column, as in Y.
# fr: Les étiquettes sont renvoyées dans un tableau plat. Elles doivent rester en colonne, comme dans Y.
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return X[:half], Y[:half, 0], X[half:], Y[half:, 0]


# %% rows_shuffled
# en: The rows are shuffled. Here they must keep their order.
# fr: Les lignes sont mélangées. Ici, elles doivent garder leur ordre.
# -     half = len(X) // 2
# +     order = np.random.default_rng(0).permutation(len(X))
# +     X, Y = X[order], Y[order]
# +     half = len(X) // 2


# %% rows_shuffled
# -     half = len(X) // 2
# +     order = np.random.default_rng(42).permutation(len(X))
# +     X, Y = X[order], Y[order]
# +     half = len(X) // 2


# %% not_an_integer
# - half = len(X) // 2
# + half = len(X) / 2


# %% wrong_results
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return (X[:half], Y[:half]), (X[half:], Y[half:])


# %% list_not_array
# - return X[:half], Y[:half], X[half:], Y[half:]
# + return list(X[:half]), list(Y[:half]), list(X[half:]), list(Y[half:])


# %% columns_mixed
def classify(A):
    classes = np.zeros(A.shape, int)
    classes[np.where(A > 0.5)[0]] = 1
    return classes


# %% fails_on_many_rows
# - return np.mean(classify(A).ravel() == Y.ravel())
# + return int(np.sum(classify(A).ravel() == Y.ravel(), dtype=np.uint8)) / len(Y)


# %% doubled_and_cut
# en: Exactly 0.5 gives 1, and exactly 1 gives 2. Compare A with 0.5, instead of cutting the range into bins.
# fr: La valeur exacte 0.5 donne 1, et la valeur exacte 1 donne 2. Comparez A à 0.5, au lieu de découper l'intervalle en tranches.
# - return (A > 0.5).astype(int)
# + return (2 * A).astype(int)


# %% border_follows_the_maximum
# en: The border moves with the largest probability. Is A rescaled first? Each entry is compared with 0.5 as it is.
# fr: La frontière dépend de la plus grande probabilité. A est-il d'abord remis à l'échelle ? Chaque valeur se compare à 0.5 telle quelle.
# - return (A > 0.5).astype(int)
# + return (A / A.max() > 0.5).astype(int)


# %% longer_side_halved
# en: With more features than rows, the cut is misplaced. Which dimension of X counts its rows?
# fr: Avec plus de colonnes que de lignes, la coupure est mal placée. Quelle dimension de X compte ses lignes ?
# - half = len(X) // 2
# + half = max(X.shape) // 2
