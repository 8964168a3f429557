# %% tie_gives_zero
# en: It answers 0 when the sum is exactly the threshold. Is reaching the threshold enough?
# fr: La réponse est 0 quand la somme est exactement égale au seuil. Suffit-il d'atteindre le seuil ?
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    if total > threshold:
        return 1
    return 0


# %% fires_only_at_tie
# en: It answers 1 only when the sum is exactly the threshold. What about a larger sum?
# fr: La réponse n'est 1 que si la somme est exactement égale au seuil. Et si la somme est plus grande ?
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    if total == threshold:
        return 1
    return 0


# %% comparison_reversed
# en: It answers 1 below the threshold, and 0 above. Is the comparison the wrong way round, or are the two answers swapped?
# fr: La réponse est 1 sous le seuil, et 0 au-dessus. La comparaison est-elle à l'envers, ou les deux réponses sont-elles échangées ?
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    if total < threshold:
        return 1
    return 0


# %% comparison_reversed
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    if total <= threshold:
        return 1
    return 0


# %% threshold_fixed
# en: The sum is compared with a fixed number, whatever the threshold given. Do you use the argument threshold?
# fr: La somme est comparée à un nombre fixe, quel que soit le seuil donné. Utilisez-vous l'argument threshold ?
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    if total >= 1:
        return 1
    return 0


# %% threshold_fixed
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    if total >= 0:
        return 1
    return 0


# %% threshold_fixed
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    if total > 0:
        return 1
    return 0


# %% threshold_fixed
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    if total > 1:
        return 1
    return 0


# %% threshold_fixed
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    if total >= 0.5:
        return 1
    return 0


# %% threshold_fixed
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    if total > 0.5:
        return 1
    return 0


# %% default_threshold
# en: When no threshold is given, it does not use 1. Has the def line changed?
# fr: Quand aucun seuil n'est donné, ce n'est pas 1 qui sert. La ligne def a-t-elle changé ?
def predict(x, w, threshold=0):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    if total >= threshold:
        return 1
    return 0


# %% zero_threshold
# en: A threshold of 0 is treated as 1. For `if` and `or`, 0 counts as false, yet it is a threshold like any other.
# fr: Un seuil de 0 est traité comme 1. Pour `if` et `or`, 0 compte comme faux ; c'est pourtant un seuil comme un autre.
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    if total >= (threshold or 1):
        return 1
    return 0


# %% first_term_only
# en: Only the first input counts. Is a return inside the loop, or does the position never move on?
# fr: Seule la première entrée compte. Un return est-il dans la boucle, ou la position reste-t-elle la même ?
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
        if total >= threshold:
            return 1
        else:
            return 0


# %% decides_too_early
# en: It answers 1 as soon as part of the sum reaches the threshold. A later product may be negative: is the comparison inside the loop?
# fr: La réponse est 1 dès qu'une partie de la somme atteint le seuil. Un produit suivant peut être négatif : la comparaison est-elle dans la boucle ?
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
        if total >= threshold:
            return 1
    return 0


# %% each_term_compared
# en: Each product is compared with the threshold on its own. What should be compared with it?
# fr: Chaque produit est comparé au seuil séparément. Que faut-il comparer au seuil ?
def predict(x, w, threshold=1):
    for i in range(len(x)):
        if x[i] * w[i] >= threshold:
            return 1
    return 0


# %% returns_the_sum
# en: It returns the weighted sum itself. The prediction is 0 or 1, according to the threshold.
# fr: C'est la somme pondérée elle-même qui est renvoyée. La prédiction vaut 0 ou 1, selon le seuil.
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    return total


# %% returns_the_sum
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    if total >= threshold:
        return total
    return 0


# %% minus_one
# en: Below the threshold it answers -1. Which two answers does this neuron give?
# fr: Sous le seuil, la réponse est -1. Quelles sont les deux réponses de ce neurone ?
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    if total >= threshold:
        return 1
    return -1


# %% threshold_in_the_sum
# en: The threshold is added to the sum, or taken from it, before a comparison that does not allow for it. It is only the level to reach.
# fr: Le seuil est ajouté à la somme, ou en est retranché, avant une comparaison qui n'en tient pas compte. Ce n'est que le niveau à atteindre.
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    if total + threshold >= 0:
        return 1
    return 0


# %% threshold_in_the_sum
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    if total - threshold >= threshold:
        return 1
    return 0


# %% last_term_only
# en: Only the last product counts. Is the total replaced, or reset, at each turn of the loop, or added to only after it?
# fr: Seul le dernier produit compte. Le total est-il remplacé ou remis à zéro à chaque tour de boucle, ou augmenté seulement après la boucle ?
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total = x[i] * w[i]
    if total >= threshold:
        return 1
    return 0


# %% first_term_skipped
# en: The first input is left out of the sum. At which position does a list start?
# fr: La première entrée manque dans la somme. À quelle position une liste commence-t-elle ?
def predict(x, w, threshold=1):
    total = 0
    for i in range(1, len(x)):
        total += x[i] * w[i]
    if total >= threshold:
        return 1
    return 0


# %% last_term_skipped
# en: The last input is left out of the sum. Where does your loop stop? range already leaves out its end.
# fr: La dernière entrée manque dans la somme. Où s'arrête votre boucle ? range exclut déjà sa borne de fin.
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x) - 1):
        total += x[i] * w[i]
    if total >= threshold:
        return 1
    return 0


# %% added_not_multiplied
# en: Each input is added to its weight. Which operation should join the two?
# fr: Chaque entrée est ajoutée à son poids. Quelle opération doit les relier ?
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] + w[i]
    if total >= threshold:
        return 1
    return 0


# %% every_pair
# en: Every input is multiplied by every weight, as two nested loops or a product of two sums would do. Each input has one weight of its own.
# fr: Chaque entrée est multipliée par tous les poids, comme avec deux boucles imbriquées ou un produit de deux sommes. Chaque entrée a un seul poids, le sien.
def predict(x, w, threshold=1):
    total = 0
    for value in x:
        for weight in w:
            total += value * weight
    if total >= threshold:
        return 1
    return 0


# %% position_by_value
# en: It goes wrong when a value appears twice in a list. Do you use index()? It always finds the first of the two.
# fr: Le résultat est faux quand une valeur figure deux fois dans une liste. Utilisez-vous index() ? Cette méthode trouve toujours la première des deux.
def predict(x, w, threshold=1):
    total = 0
    for value in x:
        total += value * w[x.index(value)]
    if total >= threshold:
        return 1
    return 0


# %% position_by_value
def predict(x, w, threshold=1):
    total = 0
    for weight in w:
        total += weight * x[w.index(weight)]
    if total >= threshold:
        return 1
    return 0


# %% first_weight_for_all
# en: Every input is multiplied by the first weight. Does the position in w move on at each turn?
# fr: Toutes les entrées sont multipliées par le premier poids. La position dans w avance-t-elle à chaque tour ?
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[0]
    if total >= threshold:
        return 1
    return 0


# %% weights_unused
# en: The inputs are added up without their weights. Where does w come in?
# fr: Les entrées sont additionnées sans leurs poids. Où w intervient-il ?
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i]
    if total >= threshold:
        return 1
    return 0


# %% inputs_unused
# en: The weights are added up without the inputs. Where does x come in?
# fr: Les poids sont additionnés sans les entrées. Où x intervient-il ?
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += w[i]
    if total >= threshold:
        return 1
    return 0


# %% inputs_taken_as_bits
# en: Inputs are treated as switches, on or off. An input may be any number, and its value counts in the sum.
# fr: Les entrées sont traitées comme des interrupteurs. Une entrée peut être un nombre quelconque, et sa valeur compte dans la somme.
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        if x[i] == 1:
            total += w[i]
    if total >= threshold:
        return 1
    return 0


# %% inputs_taken_as_bits
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        if x[i] != 0:
            total += w[i]
    if total >= threshold:
        return 1
    return 0


# %% inputs_taken_as_bits
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        if x[i] > 0:
            total += w[i]
    if total >= threshold:
        return 1
    return 0


# %% total_starts_at_one
# en: The sum is 1 too large. What is the total before the first product is added?
# fr: La somme est trop grande de 1. Que vaut le total avant l'ajout du premier produit ?
def predict(x, w, threshold=1):
    total = 1
    for i in range(len(x)):
        total += x[i] * w[i]
    if total >= threshold:
        return 1
    return 0


# %% first_term_twice
# en: The first product is counted twice. Is it already in the total when the loop starts?
# fr: Le premier produit est compté deux fois. Est-il déjà dans le total quand la boucle commence ?
def predict(x, w, threshold=1):
    total = x[0] * w[0]
    for i in range(len(x)):
        total += x[i] * w[i]
    if total >= threshold:
        return 1
    return 0


# %% mean_not_sum
# en: The sum is divided by the number of inputs. A weighted sum is not an average.
# fr: La somme est divisée par le nombre d'entrées. Une somme pondérée n'est pas une moyenne.
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    total = total / len(x)
    if total >= threshold:
        return 1
    return 0


# %% signs_lost
# en: Negative values do not count as they should. Are they skipped, or made positive?
# fr: Les valeurs négatives ne comptent pas comme il faut. Sont-elles ignorées, ou rendues positives ?
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += abs(x[i] * w[i])
    if total >= threshold:
        return 1
    return 0


# %% signs_lost
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    total = abs(total)
    if total >= threshold:
        return 1
    return 0


# %% signs_lost
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        if x[i] > 0:
            total += x[i] * w[i]
    if total >= threshold:
        return 1
    return 0


# %% signs_lost
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        if w[i] > 0:
            total += x[i] * w[i]
    if total >= threshold:
        return 1
    return 0


# %% signs_lost
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        if x[i] * w[i] > 0:
            total += x[i] * w[i]
    if total >= threshold:
        return 1
    return 0


# %% decimals_lost
# en: The sum loses decimals. Do you use int() or round()? Inputs and weights need not be whole.
# fr: La somme perd des décimales. Utilisez-vous int() ou round() ? Les entrées et les poids ne sont pas toujours entiers.
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    total = int(total)
    if total >= threshold:
        return 1
    return 0


# %% decimals_lost
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    total = round(total)
    if total >= threshold:
        return 1
    return 0


# %% decimals_lost
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += int(x[i] * w[i])
    if total >= threshold:
        return 1
    return 0


# %% decimals_lost
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += int(x[i]) * int(w[i])
    if total >= threshold:
        return 1
    return 0


# %% decimals_lost
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += int(x[i]) * w[i]
    if total >= threshold:
        return 1
    return 0


# %% fixed_length
# en: It always takes the same number of inputs. The lists may have any length.
# fr: Le calcul prend toujours le même nombre d'entrées. Les listes peuvent avoir n'importe quelle longueur.
def predict(x, w, threshold=1):
    total = x[0] * w[0] + x[1] * w[1] + x[2] * w[2]
    if total >= threshold:
        return 1
    return 0


# %% fixed_length
def predict(x, w, threshold=1):
    total = x[0] * w[0] + x[1] * w[1]
    if total >= threshold:
        return 1
    return 0


# %% returns_nothing
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    if total >= threshold:
        return 1


# %% returns_nothing
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    if total >= threshold:
        print(1)
    else:
        print(0)


# %% wrong_type
def predict(x, w, threshold=1):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    if total >= threshold:
        return "1"
    return "0"


# %% unknown_name
def predict(x, w, threshold=1):
    total = weighted_sum(x, w)
    if total >= threshold:
        return 1
    return 0


# %% moves_the_wrong_way
# en: The weights move the wrong way. Which is subtracted from which in the error, and is the correction added?
# fr: Les poids bougent dans le mauvais sens. Dans l'erreur, que soustrait-on à quoi, et la correction est-elle bien ajoutée ?
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (prediction - target) * x[i])
    return new


# %% rate_unused
# en: The correction is the same whatever the learning rate. Where does learning_rate come in?
# fr: La correction est la même quel que soit le taux d'apprentissage. Où learning_rate intervient-il ?
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + (target - prediction) * x[i])
    return new


# %% rate_unused
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + 0.1 * (target - prediction) * x[i])
    return new


# %% rate_one_way_only
# en: The learning rate counts in one direction only. Does it multiply the correction for both kinds of error?
# fr: Le taux d'apprentissage ne compte que dans un sens. Multiplie-t-il la correction pour les deux sortes d'erreur ?
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = list(w)
    for i in range(len(w)):
        if target > prediction:
            new[i] += learning_rate * x[i]
        elif target < prediction:
            new[i] -= x[i]
    return new


# %% rate_one_way_only
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = list(w)
    for i in range(len(w)):
        if target > prediction:
            new[i] += x[i]
        elif target < prediction:
            new[i] -= learning_rate * x[i]
    return new


# %% rate_twice
# en: The correction is multiplied by the learning rate twice.
# fr: La correction est multipliée deux fois par le taux d'apprentissage.
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * learning_rate * (target - prediction) * x[i])
    return new


# %% input_left_out
# en: Every weight gets the same correction, whatever its input. What should the correction of w[i] depend on?
# fr: Tous les poids reçoivent la même correction, quelle que soit leur entrée. De quoi la correction de w[i] doit-elle dépendre ?
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - prediction))
    return new


# %% input_left_out
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - prediction) * x[0])
    return new


# %% inputs_taken_as_bits_in_update
# en: Inputs are treated as switches, on or off. An input may be any number, and its value counts in the correction.
# fr: Les entrées sont traitées comme des interrupteurs. Une entrée peut être un nombre quelconque, et sa valeur compte dans la correction.
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = list(w)
    for i in range(len(w)):
        if x[i] == 1:
            new[i] += learning_rate * (target - prediction)
    return new


# %% inputs_taken_as_bits_in_update
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = list(w)
    for i in range(len(w)):
        if x[i] != 0:
            new[i] += learning_rate * (target - prediction)
    return new


# %% inputs_taken_as_bits_in_update
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = list(w)
    for i in range(len(w)):
        if x[i] > 0:
            new[i] += learning_rate * (target - prediction)
    return new


# %% negative_inputs
# en: The correction is wrong where the input is negative. Is such an input skipped, or made positive?
# fr: La correction est fausse là où l'entrée est négative. Une telle entrée est-elle ignorée, ou rendue positive ?
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - prediction) * abs(x[i]))
    return new


# %% negative_inputs
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - prediction) * max(x[i], 0))
    return new


# %% weight_for_input
# en: The correction is proportional to the weight, so a weight of 0 never moves. Which list should it come from?
# fr: La correction est proportionnelle au poids : un poids nul ne bouge donc jamais. De quelle liste doit-elle venir ?
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - prediction) * w[i])
    return new


# %% threshold_not_passed
# en: The prediction is not made with the threshold given. Do you pass threshold on to predict, or use it in your comparison?
# fr: La prédiction n'est pas faite avec le seuil donné. Transmettez-vous threshold à predict, ou l'utilisez-vous dans votre comparaison ?
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return new


# %% threshold_not_passed
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, learning_rate)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return new


# %% threshold_not_passed
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, 0)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return new


# %% threshold_not_passed
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, target)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return new


# %% settings_swapped
# en: The learning rate and the threshold have changed places. Compare their order with the def line you were given.
# fr: Le taux d'apprentissage et le seuil sont échangés. Comparez leur ordre à celui de la ligne def fournie.
def update(w, x, target, threshold=1, learning_rate=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return new


# %% tie_gives_zero_in_update
# en: When the sum is exactly the threshold, it takes the prediction to be 0. Does it decide as predict does?
# fr: Quand la somme est exactement égale au seuil, la prédiction retenue est 0. La décision est-elle la même que dans predict ?
def update(w, x, target, learning_rate=1, threshold=1):
    total = sum(a * b for a, b in zip(x, w))
    prediction = 1 if total > threshold else 0
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return new


# %% sum_for_prediction
# en: The error is worked out from the weighted sum. It should come from the prediction, which is 0 or 1.
# fr: L'erreur est calculée à partir de la somme pondérée. Elle doit venir de la prédiction, qui vaut 0 ou 1.
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = sum(a * b for a, b in zip(x, w))
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return new


# %% prediction_unused
# en: The weights move even when the prediction is right. Does the error take the prediction into account?
# fr: Les poids bougent même quand la prédiction est juste. L'erreur tient-elle compte de la prédiction ?
def update(w, x, target, learning_rate=1, threshold=1):
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * target * x[i])
    return new


# %% prediction_unused
def update(w, x, target, learning_rate=1, threshold=1):
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (1 if target == 1 else -1) * x[i])
    return new


# %% prediction_unused
def update(w, x, target, learning_rate=1, threshold=1):
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * x[i])
    return new


# %% prediction_unused
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (1 if target > prediction else -1) * x[i])
    return new


# %% prediction_unused
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (-1 if target < prediction else 1) * x[i])
    return new


# %% prediction_unused
def update(w, x, target, learning_rate=1, threshold=1):
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - threshold) * x[i])
    return new


# %% one_error_only
# en: Only one of the two kinds of error is corrected. What happens for 1 instead of 0, and for 0 instead of 1?
# fr: Une seule des deux sortes d'erreur est corrigée. Que se passe-t-il pour 1 au lieu de 0, et pour 0 au lieu de 1 ?
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * max(target - prediction, 0) * x[i])
    return new


# %% one_error_only
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * min(target - prediction, 0) * x[i])
    return new


# %% error_has_no_sign
# en: The inputs are added for both kinds of error. When the neuron says 1 instead of 0, what is the sign of the error?
# fr: Les entrées sont ajoutées pour les deux sortes d'erreur. Quand le neurone répond 1 au lieu de 0, quel est le signe de l'erreur ?
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * abs(target - prediction) * x[i])
    return new


# %% error_doubled
# en: The correction is twice too large. Is it applied twice, or is the error 2 or -2?
# fr: La correction est deux fois trop grande. Est-elle appliquée deux fois, ou l'erreur vaut-elle 2 ou -2 ?
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * 2 * (target - prediction) * x[i])
    return new


# %% weights_kept_in_bounds
# en: The weights are kept within bounds. They may be negative, and as large as the rule makes them.
# fr: Les poids sont maintenus dans des limites. Ils peuvent être négatifs, et aussi grands que la règle le demande.
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(max(0, w[i] + learning_rate * (target - prediction) * x[i]))
    return new


# %% weights_kept_in_bounds
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(abs(w[i] + learning_rate * (target - prediction) * x[i]))
    return new


# %% weights_kept_in_bounds
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(min(1, max(0, w[i] + learning_rate * (target - prediction) * x[i])))
    return new


# %% weights_kept_in_bounds
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    if prediction == target:
        return list(w)
    new = []
    for i in range(len(w)):
        new.append(max(0, w[i] + learning_rate * (target - prediction) * x[i]))
    return new


# %% old_weight_lost
# en: It returns the correction alone. What should the correction be added to?
# fr: Seule la correction est renvoyée. À quoi faut-il l'ajouter ?
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(learning_rate * (target - prediction) * x[i])
    return new


# %% old_weight_lost
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    if prediction == target:
        return list(w)
    new = []
    for i in range(len(w)):
        new.append(learning_rate * (target - prediction) * x[i])
    return new


# %% brackets
# en: The operations are not grouped as in the formula. Check your brackets: * comes before + and -.
# fr: Les opérations ne sont pas groupées comme dans la formule. Vérifiez vos parenthèses : * passe avant + et -.
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * target - prediction * x[i])
    return new


# %% brackets
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append((w[i] + learning_rate * (target - prediction)) * x[i])
    return new


# %% brackets
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append((w[i] + learning_rate) * (target - prediction) * x[i])
    return new


# %% brackets
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(learning_rate * (w[i] + (target - prediction) * x[i]))
    return new


# %% brackets
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - prediction * x[i]))
    return new


# %% brackets
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + (learning_rate * target - prediction) * x[i])
    return new


# %% wrong_operation
# en: A + and a * are mixed up. Compare your formula with the one in the instructions, sign by sign.
# fr: Un + et un * sont confondus. Comparez votre formule à celle de l'énoncé, signe par signe.
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] * learning_rate * (target - prediction) * x[i])
    return new


# %% wrong_operation
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate + (target - prediction) * x[i])
    return new


# %% wrong_operation
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - prediction) + x[i])
    return new


# %% prediction_redone
# en: The prediction is made again after some weights have changed. It is made once, with the old weights.
# fr: La prédiction est refaite alors que des poids ont déjà changé. Elle se fait une seule fois, avec les anciens poids.
def update(w, x, target, learning_rate=1, threshold=1):
    new = list(w)
    for i in range(len(w)):
        prediction = predict(x, new, threshold)
        new[i] += learning_rate * (target - prediction) * x[i]
    return new


# %% prediction_by_input
# en: Each weight gets a prediction of its own. There is one prediction for the whole example.
# fr: Chaque poids a sa propre prédiction. Il n'y a qu'une prédiction pour tout l'exemple.
def update(w, x, target, learning_rate=1, threshold=1):
    new = []
    for i in range(len(w)):
        prediction = 1 if x[i] * w[i] >= threshold else 0
        new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return new


# %% first_weight_only
# en: Only the first weight is dealt with. Is the return inside the loop?
# fr: Seul le premier poids est traité. Le return est-il dans la boucle ?
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - prediction) * x[i])
        return new


# %% first_weight_only
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = list(w)
    for i in range(len(w)):
        new[i] = w[i] + learning_rate * (target - prediction) * x[i]
        return new


# %% last_weight_only
# en: Only the last weight is dealt with. Is the list created before the loop, and filled inside it?
# fr: Seul le dernier poids est traité. La liste est-elle créée avant la boucle, et remplie dans la boucle ?
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    for i in range(len(w)):
        new = []
        new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return new


# %% last_weight_only
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    for i in range(len(w)):
        new = list(w)
        new[i] = w[i] + learning_rate * (target - prediction) * x[i]
    return new


# %% last_weight_only
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    for i in range(len(w)):
        new = w[i] + learning_rate * (target - prediction) * x[i]
    return new


# %% first_weight_skipped
# en: The first weight is left out. At which position does a list start?
# fr: Le premier poids est oublié. À quelle position une liste commence-t-elle ?
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(1, len(w)):
        new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return new


# %% first_weight_skipped
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = list(w)
    for i in range(1, len(w)):
        new[i] = w[i] + learning_rate * (target - prediction) * x[i]
    return new


# %% last_weight_skipped
# en: The last weight is left out. Where does your loop stop? range already leaves out its end.
# fr: Le dernier poids est oublié. Où s'arrête votre boucle ? range exclut déjà sa borne de fin.
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w) - 1):
        new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return new


# %% last_weight_skipped
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = list(w)
    for i in range(len(w) - 1):
        new[i] = w[i] + learning_rate * (target - prediction) * x[i]
    return new


# %% position_by_value_in_update
# en: It goes wrong when a value appears twice in a list. Do you use index()? It always finds the first of the two.
# fr: Le résultat est faux quand une valeur figure deux fois dans une liste. Utilisez-vous index() ? Cette méthode trouve toujours la première des deux.
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for weight in w:
        i = w.index(weight)
        new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return new


# %% position_by_value_in_update
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for value in x:
        i = x.index(value)
        new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return new


# %% position_by_value_in_update
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = list(w)
    for value in x:
        i = x.index(value)
        new[i] = w[i] + learning_rate * (target - prediction) * x[i]
    return new


# %% position_by_value_in_update
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = list(w)
    for weight in w:
        i = w.index(weight)
        new[i] = w[i] + learning_rate * (target - prediction) * x[i]
    return new


# %% position_by_value_in_update
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = list(w)
    for value in x:
        new[x.index(value)] += learning_rate * (target - prediction) * value
    return new


# %% decimals_lost_in_update
# en: The new weights lose decimals. Do you use int() or round(), or store them in an array of integers?
# fr: Les nouveaux poids perdent des décimales. Utilisez-vous int() ou round(), ou les rangez-vous dans un tableau d'entiers ?
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(int(w[i] + learning_rate * (target - prediction) * x[i]))
    return new


# %% decimals_lost_in_update
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(round(w[i] + learning_rate * (target - prediction) * x[i]))
    return new


# %% decimals_lost_in_update
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(round(w[i] + learning_rate * (target - prediction) * x[i], 1))
    return new


# %% decimals_lost_in_update
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(round(w[i] + learning_rate * (target - prediction) * x[i], 2))
    return new


# %% decimals_lost_in_update
import numpy as np


def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = np.array(w)
    for i in range(len(w)):
        new[i] = w[i] + learning_rate * (target - prediction) * x[i]
    return new


# %% weights_unchanged
# en: The weights come back unchanged, even after a wrong prediction. Are the new values stored, and is that the list you return?
# fr: Les poids sont renvoyés inchangés, même après une prédiction fausse. Les nouvelles valeurs sont-elles rangées dans une liste, et est-ce elle que vous renvoyez ?
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return w


# %% lists_joined
# en: The result is longer than w. + joins two lists end to end, and append lengthens a list: neither changes the values already there.
# fr: Le résultat est plus long que w. + met deux listes bout à bout, et append allonge une liste : aucun des deux ne modifie les valeurs déjà présentes.
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = list(w)
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return new


# %% lists_joined
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(learning_rate * (target - prediction) * x[i])
    return w + new


# %% lists_joined
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    return w + learning_rate * (target - prediction) * x


# %% unchanged_weights_dropped
# en: Weights that do not change are missing from the result. It must always hold them all.
# fr: Les poids qui ne changent pas manquent dans le résultat. Il doit toujours les contenir tous.
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        if prediction != target:
            new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return new


# %% unchanged_weights_dropped
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        if x[i] != 0:
            new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return new


# %% lists_swapped
# en: The roles of w and x are swapped. Which of the two is corrected, and which comes first in the def line?
# fr: Les rôles de w et de x sont échangés. Laquelle des deux listes est corrigée, et laquelle vient en premier dans la ligne def ?
def update(x, w, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return new


# %% changed_argument
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = w
    for i in range(len(w)):
        new[i] = w[i] + learning_rate * (target - prediction) * x[i]
    return new


# %% returns_nothing
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    if prediction != target:
        return [w[i] + learning_rate * (target - prediction) * x[i] for i in range(len(w))]


# %% index_out_of_range
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(3):
        new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return new


# %% index_out_of_range
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new[i] = w[i] + learning_rate * (target - prediction) * x[i]
    return new


# %% function_not_called
def update(w, x, target, learning_rate=1, threshold=1):
    new = []
    for i in range(len(w)):
        new.append(w[i] + learning_rate * (target - predict) * x[i])
    return new


# %% uses_none
def update(w, x, target, learning_rate=1, threshold=1):
    prediction = predict(x, w, threshold)
    new = []
    for i in range(len(w)):
        new = new.append(w[i] + learning_rate * (target - prediction) * x[i])
    return new


# %% zeros_listed
# en: The list starts with the starting zeros. Its first entry should be the weights after the first example.
# fr: La liste commence par les zéros de départ. Son premier élément doit être les poids après le premier exemple.
# - history = []
# + history = [w]
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% listed_before_update
# en: Each entry holds the weights before its example, not after. In which order do you update and list them?
# fr: Chaque élément contient les poids avant son exemple, et non après. Dans quel ordre faites-vous la mise à jour et l'ajout à la liste ?
# - all_right = True
# + errors = 0
# -                 all_right = False
# +                 errors += 1
# +             history.append(w)
# -             history.append(w)
# -         if all_right:
# +         if errors == 0:


# %% some_visits_not_listed
# en: The weights are listed after some examples only. Is the append under an if, or after a continue?
# fr: Les poids ne sont notés qu'après certains exemples. L'appel à append est-il sous un if, ou après un continue ?
# - all_right = True
# + errors = 0
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# -             history.append(w)
# -         if all_right:
# +                 errors += 1
# +                 w = update(w, x, target, learning_rate, threshold)
# +                 history.append(w)
# +         if errors == 0:


# %% some_visits_not_listed
# - all_right = True
# + errors = 0
# -                 all_right = False
# +                 errors += 1
# +             old = w
# -             history.append(w)
# -         if all_right:
# +             if w != old:
# +                 history.append(w)
# +         if errors == 0:


# %% some_visits_not_listed
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# -             history.append(w)
# -         if all_right:
# +             if w not in history:
# +                 history.append(w)
# +         if errors == 0:


# %% some_visits_not_listed
# - all_right = True
# + errors = 0
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# -             history.append(w)
# -         if all_right:
# +                 errors += 1
# +                 w = update(w, x, target, learning_rate, threshold)
# +             else:
# +                 history.append(w)
# +         if errors == 0:


# %% listed_once_per_epoch
# en: The weights are listed once per epoch, not after every example. Which loop is the append in?
# fr: Les poids sont notés une fois par époque, et non après chaque exemple. Dans quelle boucle se trouve l'appel à append ?
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# -             history.append(w)
# -         if all_right:
# +         history.append(w)
# +         if errors == 0:


# %% listed_once_per_epoch
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# -             history.append(w)
# -         if all_right:
# +         if errors == 0:
# -             break
# +             break
# +         history.append(w)


# %% final_weights_only
# en: It returns only the final weights. The result is the list of the weights after every example.
# fr: Seuls les poids finaux sont renvoyés. Le résultat doit être la liste des poids après chaque exemple.
def train(X, targets, learning_rate=1, threshold=1, max_epochs=100):
    w = [0] * len(X[0])
    for epoch in range(max_epochs):
        errors = 0
        for x, target in zip(X, targets):
            if predict(x, w, threshold) != target:
                errors += 1
            w = update(w, x, target, learning_rate, threshold)
        if errors == 0:
            break
    return w


# %% final_weights_only
def train(X, targets, learning_rate=1, threshold=1, max_epochs=100):
    w = [0] * len(X[0])
    for epoch in range(max_epochs):
        errors = 0
        for x, target in zip(X, targets):
            if predict(x, w, threshold) != target:
                errors += 1
            w = update(w, x, target, learning_rate, threshold)
        if errors == 0:
            break
    return [w]


# %% grouped_by_epoch
# en: The weights are grouped in one list for each epoch. The result is a single list, with one entry for each example visited.
# fr: Les poids sont regroupés en une liste par époque. Le résultat doit être une seule liste, avec un élément par exemple présenté.
# -         all_right = True
# +         errors = 0
# +         rows = []
# - all_right = False
# + errors += 1
# -             history.append(w)
# -         if all_right:
# +             rows.append(w)
# +         history.append(rows)
# +         if errors == 0:


# %% weights_run_together
# en: The weights are poured one by one into a list of numbers. What is the difference between append and extend, or +=?
# fr: Les poids sont ajoutés un à un à une liste de nombres. Quelle est la différence entre append et extend, ou += ?
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# -             history.append(w)
# -         if all_right:
# +             history += w
# +         if errors == 0:


# %% same_list_each_time
# en: Earlier entries change along with the weights. Is one list modified and listed again and again? append makes no copy.
# fr: Les éléments déjà notés changent en même temps que les poids. Une même liste est-elle modifiée et ajoutée à chaque fois ? append ne fait pas de copie.
# - all_right = True
# + errors = 0
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# +                 errors += 1
# +             error = target - predict(x, w, threshold)
# +             for i in range(len(w)):
# +                 w[i] += learning_rate * error * x[i]
# - if all_right:
# + if errors == 0:


# %% same_list_each_time
# -         all_right = True
# +         errors = 0
# +         w = list(w)
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# +                 errors += 1
# +             error = target - predict(x, w, threshold)
# +             for i in range(len(w)):
# +                 w[i] += learning_rate * error * x[i]
# - if all_right:
# + if errors == 0:


# %% list_reset_each_epoch
# en: Only the last epoch is listed. Is the list emptied, or created again, at each epoch?
# fr: Seule la dernière époque figure dans la liste. Celle-ci est-elle vidée, ou recréée, à chaque époque ?
# -     history = []
#
# -         all_right = True
# +         errors = 0
# +         history = []
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% last_epoch_not_listed
# en: The last epoch, the one with no wrong prediction, is missing. It must be run and listed too.
# fr: Il manque la dernière époque, celle sans prédiction fausse. Elle doit être parcourue et notée, elle aussi.
# -         all_right = True
# +         errors = 0
# +         rows = []
# - all_right = False
# + errors += 1
# -             history.append(w)
# -         if all_right:
# +             rows.append(w)
# +         if errors == 0:
# -             break
# +             break
# +         history += rows


# %% last_epoch_not_listed
# -         all_right = True
#
# -             if predict(x, w, threshold) != target:
# -                 all_right = False
#
# - if all_right:
# + if all(predict(x, w, threshold) == t for x, t in zip(X, targets)):


# %% last_epoch_not_listed
# -         all_right = True
# +         if all(predict(x, w, threshold) == t for x, t in zip(X, targets)):
# +             break
# -             if predict(x, w, threshold) != target:
# -                 all_right = False
#
# -         if all_right:
# -             break


# %% one_epoch_only
# en: It stops after the first epoch, even one with wrong predictions. Is the return inside the loop over epochs, that loop missing, or the stop test always true?
# fr: L'entraînement s'arrête après la première époque, même avec des prédictions fausses. Le return est-il dans la boucle des époques, cette boucle manque-t-elle, ou le test d'arrêt est-il toujours vrai ?
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:
# -     return history
# +         return history


# %% one_example_only
# en: It stops after the very first example. Is the return inside the loop over the examples?
# fr: L'entraînement s'arrête dès le premier exemple. Le return est-il dans la boucle des exemples ?
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# -         if all_right:
# -             break
# -     return history
# +             return history


# %% stop_test_in_inner_loop
# en: An epoch is cut short at a right prediction. Is the stop test inside the loop over the examples? It needs a whole epoch.
# fr: Une époque est interrompue sur une prédiction juste. Le test d'arrêt est-il dans la boucle des exemples ? Il porte sur une époque entière.
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# -         if all_right:
# -             break
# +             if errors == 0:
# +                 break


# %% stop_test_in_inner_loop
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# -         if all_right:
# -             break
# +             if errors == 0:
# +                 return history


# %% stop_test_in_inner_loop
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# -         if all_right:
# +             if errors == 0:
# +                 break
# +         if errors == 0:


# %% stop_test_in_inner_loop
# -         all_right = True
#
# -         for x, target in zip(X, targets):
# +         for x, target in zip(X, targets):
# +             errors = 0
# - all_right = False
# + errors += 1
# -         if all_right:
# -             break
# +             if errors == 0:
# +                 return history


# %% epoch_cut_at_error
# en: An epoch ends at its first wrong prediction. It should go on with the next example.
# fr: Une époque se termine à sa première prédiction fausse. Elle doit continuer avec l'exemple suivant.
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# -         if all_right:
# +             if errors > 0:
# +                 break
# +         if errors == 0:


# %% never_stops_early
# en: It goes on after an epoch with no wrong prediction. Is there a stop test that can be true, and does the count of errors start afresh at each epoch?
# fr: L'entraînement continue après une époque sans prédiction fausse. Y a-t-il un test d'arrêt qui puisse être vrai, et le compte des erreurs repart-il de zéro à chaque époque ?
# -     history = []
# +     history = []
# +     errors = 0
# -         all_right = True
#
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% never_stops_early
# -         all_right = True
#
# -             if predict(x, w, threshold) != target:
# -                 all_right = False
#
# -         if all_right:
# -             break


# %% stop_test_reversed
# en: It stops after an epoch with errors, and goes on after one with none. Is the stop test the wrong way round?
# fr: L'entraînement s'arrête après une époque avec des erreurs, et continue après une époque sans erreur. Le test d'arrêt est-il à l'envers ?
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors > 0:


# %% right_answers_counted
# en: The stop test looks at right predictions as if they were wrong ones. Which do you count?
# fr: Le test d'arrêt prend les prédictions justes pour des erreurs. Lesquelles comptez-vous ?
# - all_right = True
# + errors = 0
# -             if predict(x, w, threshold) != target:
# -                 all_right = False
# +             if predict(x, w, threshold) == target:
# +                 errors += 1
# - if all_right:
# + if errors == 0:


# %% last_example_decides
# en: Only the last example of an epoch decides whether to stop. Is your flag or counter reset, or overwritten, at each example?
# fr: Seul le dernier exemple d'une époque décide de l'arrêt. Votre indicateur ou votre compteur est-il remis à zéro, ou écrasé, à chaque exemple ?
# -         all_right = True
#
# -         for x, target in zip(X, targets):
# +         for x, target in zip(X, targets):
# +             errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% one_right_is_enough
# en: It stops after an epoch in which some prediction is right. All of them must be.
# fr: L'entraînement s'arrête après une époque où une prédiction au moins est juste. Elles doivent l'être toutes.
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors < len(X):


# %% one_error_allowed
# en: It stops after an epoch that still has one wrong prediction. How many are allowed?
# fr: L'entraînement s'arrête après une époque qui compte encore une prédiction fausse. Combien en tolère-t-on ?
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors <= 1:


# %% errors_counted_after_update
# en: Errors are counted with weights that have just been corrected. Do you predict before the update, or after?
# fr: Les erreurs sont comptées avec des poids qui viennent d'être corrigés. Faites-vous la prédiction avant la mise à jour, ou après ?
# - all_right = True
# + errors = 0
# -         for x, target in zip(X, targets):
# +         for x, target in zip(X, targets):
# +             w = update(w, x, target, learning_rate, threshold)
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# +                 errors += 1
# - if all_right:
# + if errors == 0:


# %% stops_on_still_weights
# en: It stops when the weights are the same as before, though a prediction was wrong. Does your stop test look at the weights, or at the predictions?
# fr: L'entraînement s'arrête quand les poids sont les mêmes qu'avant, alors qu'une prédiction était fausse. Votre test d'arrêt regarde-t-il les poids, ou les prédictions ?
# - all_right = True
# + before = w
# -             if predict(x, w, threshold) != target:
# -                 all_right = False
#
# - if all_right:
# + if w == before:


# %% stops_on_still_weights
# - all_right = True
# + errors = 0
# -             if predict(x, w, threshold) != target:
# -                 all_right = False
# +             before = w
# -             w = update(w, x, target, learning_rate, threshold)
# +             w = update(w, x, target, learning_rate, threshold)
# +             if w != before:
# +                 errors += 1
# - if all_right:
# + if errors == 0:


# %% errors_cancel_out
# en: An error of +1 and an error of -1 cancel out in your stop test. Do you add up the errors, or count them?
# fr: Une erreur de +1 et une erreur de -1 s'annulent dans votre test d'arrêt. Additionnez-vous les erreurs, ou les comptez-vous ?
# - all_right = True
# + errors = 0
# -             if predict(x, w, threshold) != target:
# -                 all_right = False
# +             errors += target - predict(x, w, threshold)
# - if all_right:
# + if errors == 0:


# %% errors_cancel_out
# - all_right = True
# + errors = 0
# -             if predict(x, w, threshold) != target:
# -                 all_right = False
# +             errors += target - predict(x, w, threshold)
# - if all_right:
# + if errors <= 0:


# %% one_error_kind_counted
# en: Only one of the two kinds of wrong prediction keeps the training going. Do you count both 1 for 0 and 0 for 1?
# fr: Une seule des deux sortes de prédiction fausse prolonge l'entraînement. Comptez-vous à la fois 1 au lieu de 0 et 0 au lieu de 1 ?
# - all_right = True
# + errors = 0
# -             if predict(x, w, threshold) != target:
# -                 all_right = False
# +             if predict(x, w, threshold) < target:
# +                 errors += 1
# - if all_right:
# + if errors == 0:


# %% one_error_kind_counted
# - all_right = True
# + errors = 0
# -             if predict(x, w, threshold) != target:
# -                 all_right = False
# +             if predict(x, w, threshold) > target:
# +                 errors += 1
# - if all_right:
# + if errors == 0:


# %% stops_one_epoch_late
# en: It runs one more epoch after the first with no wrong prediction. When do you make the stop test?
# fr: Une époque de plus est parcourue après la première sans prédiction fausse. À quel moment faites-vous le test d'arrêt ?
# -     history = []
# +     history = []
# +     done = False
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if done:
# -             break
# +             break
# +         done = errors == 0


# %% one_epoch_too_few
# en: When the examples cannot be learnt, it runs one epoch fewer than max_epochs. Where does your count of epochs start and stop?
# fr: Quand les exemples sont impossibles à apprendre, il y a une époque de moins que max_epochs. Où commence et où finit votre compte des époques ?
# -     for epoch in range(max_epochs):
# -         all_right = True
# +     for epoch in range(1, max_epochs):
# +         errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% one_epoch_too_many
# en: When the examples cannot be learnt, it runs one epoch more than max_epochs. Where does your count of epochs start and stop?
# fr: Quand les exemples sont impossibles à apprendre, il y a une époque de plus que max_epochs. Où commence et où finit votre compte des époques ?
# -     for epoch in range(max_epochs):
# -         all_right = True
# +     for epoch in range(max_epochs + 1):
# +         errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% max_epochs_unused
# en: The limit on the epochs is not the one given. Do you use the argument max_epochs?
# fr: La limite du nombre d'époques n'est pas celle qui est donnée. Utilisez-vous l'argument max_epochs ?
# -     for epoch in range(max_epochs):
# -         all_right = True
# +     for epoch in range(100):
# +         errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% max_epochs_unused
# -     for epoch in range(max_epochs):
# -         all_right = True
# +     for epoch in range(10):
# +         errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% max_epochs_unused
# -     for epoch in range(max_epochs):
# -         all_right = True
# +     for epoch in range(2):
# +         errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% max_epochs_unused
# -     for epoch in range(max_epochs):
# -         all_right = True
# +     for epoch in range(1000):
# +         errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% max_epochs_unused
# -     for epoch in range(max_epochs):
# -         all_right = True
# +     for epoch in range(len(X)):
# +         errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% limit_counts_examples
# en: max_epochs is compared with the number of examples visited. An epoch is a whole pass through the examples.
# fr: max_epochs est comparé au nombre d'exemples présentés. Une époque est un passage complet sur tous les exemples.
# -     for epoch in range(max_epochs):
# -         all_right = True
# +     while len(history) < max_epochs:
# +         errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% limit_counts_examples
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# -         if all_right:
# +             if len(history) == max_epochs:
# +                 return history
# +         if errors == 0:


# %% settings_not_passed
# en: The updates use neither the learning rate nor the threshold given. Do you pass them on to update?
# fr: Les mises à jour n'utilisent ni le taux d'apprentissage ni le seuil donnés. Les transmettez-vous à update ?
# - all_right = True
# + errors = 0
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# +                 errors += 1
# +             w = update(w, x, target)
# - if all_right:
# + if errors == 0:


# %% settings_not_passed
# - all_right = True
# + errors = 0
# -             if predict(x, w, threshold) != target:
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# +             if predict(x, w) != target:
# +                 errors += 1
# +             w = update(w, x, target)
# - if all_right:
# + if errors == 0:


# %% rate_not_passed
# en: The updates do not use the learning rate given. Do you pass it on to update?
# fr: Les mises à jour n'utilisent pas le taux d'apprentissage donné. Le transmettez-vous à update ?
# - all_right = True
# + errors = 0
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# +                 errors += 1
# +             w = update(w, x, target, threshold=threshold)
# - if all_right:
# + if errors == 0:


# %% threshold_not_passed_in_train
# en: The updates do not use the threshold given. Do you pass it on, to update as well as to predict?
# fr: Les mises à jour n'utilisent pas le seuil donné. Le transmettez-vous, à update comme à predict ?
# - all_right = True
# + errors = 0
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# +                 errors += 1
# +             w = update(w, x, target, learning_rate)
# - if all_right:
# + if errors == 0:


# %% threshold_not_passed_in_train
# - all_right = True
# + errors = 0
# -             if predict(x, w, threshold) != target:
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# +             if predict(x, w) != target:
# +                 errors += 1
# +             w = update(w, x, target, learning_rate)
# - if all_right:
# + if errors == 0:


# %% stop_test_threshold
# en: The updates are right, but the errors are not counted with the threshold given. Do you pass it on to predict too?
# fr: Les mises à jour sont justes, mais les erreurs ne sont pas comptées avec le seuil donné. Le transmettez-vous aussi à predict ?
# - all_right = True
# + errors = 0
# -             if predict(x, w, threshold) != target:
# -                 all_right = False
# +             if predict(x, w) != target:
# +                 errors += 1
# - if all_right:
# + if errors == 0:


# %% stop_test_threshold
# - all_right = True
# + errors = 0
# -             if predict(x, w, threshold) != target:
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# +             if predict(x, w) != target:
# +                 errors += 1
# +                 w = update(w, x, target, learning_rate, threshold)
# - if all_right:
# + if errors == 0:


# %% stop_test_threshold
# - all_right = True
# + errors = 0
# -             if predict(x, w, threshold) != target:
# -                 all_right = False
# +             if predict(x, w, learning_rate) != target:
# +                 errors += 1
# - if all_right:
# + if errors == 0:


# %% settings_swapped_in_train
# en: The threshold is used as the learning rate. In which order does update take its arguments?
# fr: Le seuil sert de taux d'apprentissage. Dans quel ordre update prend-elle ses arguments ?
# - all_right = True
# + errors = 0
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# +                 errors += 1
# +             w = update(w, x, target, threshold, learning_rate)
# - if all_right:
# + if errors == 0:


# %% settings_swapped_in_train
# - all_right = True
# + errors = 0
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# +                 errors += 1
# +             w = update(w, x, target, threshold)
# - if all_right:
# + if errors == 0:


# %% settings_swapped_in_train
# - all_right = True
# + errors = 0
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# +                 errors += 1
# +                 w = update(w, x, target, threshold, learning_rate)
# - if all_right:
# + if errors == 0:


# %% settings_not_passed
# - all_right = True
# + errors = 0
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# +                 errors += 1
# +                 w = update(w, x, target)
# - if all_right:
# + if errors == 0:


# %% threshold_not_passed_in_train
# - all_right = True
# + errors = 0
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# +                 errors += 1
# +                 w = update(w, x, target, learning_rate)
# - if all_right:
# + if errors == 0:


# %% lists_swapped_in_train
# en: The example is corrected instead of the weights. In which order does update take w and x?
# fr: C'est l'exemple qui est corrigé, au lieu des poids. Dans quel ordre update prend-elle w et x ?
# - all_right = True
# + errors = 0
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# +                 errors += 1
# +             w = update(x, w, target, learning_rate, threshold)
# - if all_right:
# + if errors == 0:


# %% lists_swapped_in_train
# - all_right = True
# + errors = 0
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# +                 errors += 1
# +                 w = update(x, w, target, learning_rate, threshold)
# - if all_right:
# + if errors == 0:


# %% update_dropped
# en: The weights stay at zero. update returns a new list: do you call it with the example's target, and keep its result?
# fr: Les poids restent à zéro. update renvoie une nouvelle liste : l'appelez-vous avec la cible de l'exemple, et gardez-vous son résultat ?
# - all_right = True
# + errors = 0
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# +                 errors += 1
# +             update(w, x, target, learning_rate, threshold)
# - if all_right:
# + if errors == 0:


# %% always_from_zero
# en: Every example starts again from zero weights. Are the new weights used for the next example?
# fr: Chaque exemple repart de poids nuls. Les nouveaux poids servent-ils pour l'exemple suivant ?
# - all_right = True
# + errors = 0
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# -             history.append(w)
# -         if all_right:
# +                 errors += 1
# +             new = update(w, x, target, learning_rate, threshold)
# +             history.append(new)
# +         if errors == 0:


# %% weights_reset_each_epoch
# en: Every epoch starts again from zero weights. Where do you set them to zero?
# fr: Chaque époque repart de poids nuls. Où les mettez-vous à zéro ?
# -     w = [0] * len(X[0])
#
# -         all_right = True
# +         errors = 0
# +         w = [0] * len(X[0])
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% start_not_zero
# en: The weights do not start at zero.
# fr: Les poids ne partent pas de zéro.
# - w = [0] * len(X[0])
# + w = [1] * len(X[0])
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% start_not_zero
# - w = [0] * len(X[0])
# + w = [0.5] * len(X[0])
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% start_not_zero
# - w = [0] * len(X[0])
# + w = list(X[0])
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% fixed_length_in_train
# en: There are always three weights. An example may have any number of inputs.
# fr: Il y a toujours trois poids. Un exemple peut avoir un nombre quelconque d'entrées.
def train(X, targets, learning_rate=1, threshold=1, max_epochs=100):
    w = [0, 0, 0]
    history = []
    for epoch in range(max_epochs):
        errors = 0
        for x, target in zip(X, targets):
            if predict(x, w, threshold) != target:
                errors += 1
            w = update(w, x, target, learning_rate, threshold)
            history.append(w)
        if errors == 0:
            break
    return history


def predict(x, w, threshold=1):
    return int(sum(a * b for a, b in zip(x, w)) >= threshold)


def update(w, x, target, learning_rate=1, threshold=1):
    error = target - predict(x, w, threshold)
    return [a + learning_rate * error * b for a, b in zip(w, x)]


# %% one_weight_per_example
# en: There are as many weights as examples. Which length gives the number of inputs?
# fr: Il y a autant de poids que d'exemples. Quelle longueur donne le nombre d'entrées ?
def train(X, targets, learning_rate=1, threshold=1, max_epochs=100):
    w = [0] * len(X)
    history = []
    for epoch in range(max_epochs):
        errors = 0
        for x, target in zip(X, targets):
            if predict(x, w, threshold) != target:
                errors += 1
            w = update(w, x, target, learning_rate, threshold)
            history.append(w)
        if errors == 0:
            break
    return history


def predict(x, w, threshold=1):
    return int(sum(a * b for a, b in zip(x, w)) >= threshold)


def update(w, x, target, learning_rate=1, threshold=1):
    error = target - predict(x, w, threshold)
    return [a + learning_rate * error * b for a, b in zip(w, x)]


# %% first_example_skipped
# en: The first example is never visited. At which position does a list start?
# fr: Le premier exemple n'est jamais présenté. À quelle position une liste commence-t-elle ?
# -         all_right = True
# -         for x, target in zip(X, targets):
# +         errors = 0
# +         for i in range(1, len(X)):
# +             x, target = X[i], targets[i]
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% last_example_skipped
# en: The last example is never visited. Where does your loop stop? range already leaves out its end.
# fr: Le dernier exemple n'est jamais présenté. Où s'arrête votre boucle ? range exclut déjà sa borne de fin.
# -         all_right = True
# -         for x, target in zip(X, targets):
# +         errors = 0
# +         for i in range(len(X) - 1):
# +             x, target = X[i], targets[i]
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% inputs_counted_as_examples
# en: An epoch visits as many examples as there are inputs. Which length does your loop use?
# fr: Une époque présente autant d'exemples qu'il y a d'entrées. Quelle longueur votre boucle utilise-t-elle ?
# -         all_right = True
# -         for x, target in zip(X, targets):
# +         errors = 0
# +         for i in range(len(w)):
# +             x, target = X[i], targets[i]
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% position_by_value_in_train
# en: When an example appears twice, it gets the same target both times. Do you use index()? It always finds the first of the two.
# fr: Quand un exemple figure deux fois, il reçoit deux fois la même cible. Utilisez-vous index() ? Cette méthode trouve toujours le premier des deux.
# -         all_right = True
# -         for x, target in zip(X, targets):
# +         errors = 0
# +         for x in X:
# +             target = targets[X.index(x)]
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% every_target_for_each
# en: Each example is tried with every target, as two nested loops would do. It has one target of its own.
# fr: Chaque exemple est essayé avec toutes les cibles, comme avec deux boucles imbriquées. Il n'a qu'une cible, la sienne.
def train(X, targets, learning_rate=1, threshold=1, max_epochs=100):
    w = [0] * len(X[0])
    history = []
    for epoch in range(max_epochs):
        errors = 0
        for x in X:
            for target in targets:
                if predict(x, w, threshold) != target:
                    errors += 1
                w = update(w, x, target, learning_rate, threshold)
                history.append(w)
        if errors == 0:
            break
    return history


# %% decimals_lost_in_train
# en: The weights lose decimals. Do you use int() or round(), or store them in an array of integers?
# fr: Les poids perdent des décimales. Utilisez-vous int() ou round(), ou les rangez-vous dans un tableau d'entiers ?
# - w = [0] * len(X[0])
# + w = np.array([0] * len(X[0]))
# - all_right = True
# + errors = 0
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# -             history.append(w)
# -         if all_right:
# +                 errors += 1
# +             w[:] = update(w, x, target, learning_rate, threshold)
# +             history.append(w.copy())
# +         if errors == 0:
import numpy as np


# %% decimals_lost_in_train
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# -             history.append(w)
# -         if all_right:
# +             history.append([round(value, 2) for value in w])
# +         if errors == 0:


# %% tie_gives_zero_in_train
# en: When the sum is exactly the threshold, it takes the prediction to be 0. Does it decide as predict does?
# fr: Quand la somme est exactement égale au seuil, la prédiction retenue est 0. La décision est-elle la même que dans predict ?
# - all_right = True
# + errors = 0
# -             if predict(x, w, threshold) != target:
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# +             total = sum(a * b for a, b in zip(x, w))
# +             error = target - (1 if total > threshold else 0)
# +             errors += abs(error)
# +             w = [w[i] + learning_rate * error * x[i] for i in range(len(w))]
# - if all_right:
# + if errors == 0:


# %% updated_twice
# en: The rule is applied twice to each example. How many times do you call update for it?
# fr: La règle est appliquée deux fois à chaque exemple. Combien de fois appelez-vous update pour lui ?
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# -             history.append(w)
# -         if all_right:
# +             history.append(update(w, x, target, learning_rate, threshold))
# +         if errors == 0:


# %% updated_twice
# - all_right = True
# + errors = 0
# -                 all_right = False
# +                 errors += 1
# +             w = update(w, x, target, learning_rate, threshold)
# - if all_right:
# + if errors == 0:


# %% index_out_of_range
# - w = [0] * len(X[0])
# + w = [0] * len(X)
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% index_out_of_range
# - w = [0] * len(X[0])
# + w = [0, 0, 0]
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% too_slow
# -     for epoch in range(max_epochs):
# -         all_right = True
# +     while True:
# +         errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% target_of_the_epoch
# en: Every example of an epoch gets the same target. Which position do you use in targets?
# fr: Tous les exemples d'une époque reçoivent la même cible. Quelle position utilisez-vous dans targets ?
# -         all_right = True
# -         for x, target in zip(X, targets):
# +         errors = 0
# +         for x in X:
# +             target = targets[epoch]
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% target_of_the_epoch
# -         all_right = True
# -         for x, target in zip(X, targets):
# +         errors = 0
# +         for x in X:
# +             target = targets[0]
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% errors_from_old_weights
# en: Errors are worked out with the weights of the start of the epoch. Each example is predicted with the latest weights.
# fr: Les erreurs sont calculées avec les poids du début de l'époque. Chaque exemple est prédit avec les poids les plus récents.
# -         all_right = True
# +         errors = 0
# +         start = w
# -             if predict(x, w, threshold) != target:
# -                 all_right = False
# -             w = update(w, x, target, learning_rate, threshold)
# +             error = target - predict(x, start, threshold)
# +             errors += abs(error)
# +             w = [w[i] + learning_rate * error * x[i] for i in range(len(w))]
# - if all_right:
# + if errors == 0:


# %% default_max_epochs
# en: When max_epochs is not given, it does not use 100. Has the def line changed?
# fr: Quand max_epochs n'est pas donné, ce n'est pas 100 qui sert. La ligne def a-t-elle changé ?
# - def train(X, targets, learning_rate=1, threshold=1, max_epochs=100):
# + def train(X, targets, learning_rate=1, threshold=1, max_epochs=10):
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% default_max_epochs
# - def train(X, targets, learning_rate=1, threshold=1, max_epochs=100):
# + def train(X, targets, learning_rate=1, threshold=1, max_epochs=1000):
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% returns_nothing
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# -         if all_right:
# -             break
# -     return history
# +         if errors == 0:
# +             return history


# %% division_by_zero
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# -         if all_right:
# +         if epoch % (max_epochs // 10) == 0:
# +             print(epoch, errors)
# +         if errors == 0:


# %% memory
# - def train(X, targets, learning_rate=1, threshold=1, max_epochs=100):
# + def train(X, targets, learning_rate=1, threshold=1, max_epochs=100, history=[]):
# -     history = []
#
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:


# %% random
# - w = [0] * len(X[0])
# + w = [random.random() for value in X[0]]
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:
import random


# %% extra_results
# - all_right = True
# + errors = 0
# - all_right = False
# + errors += 1
# - if all_right:
# + if errors == 0:
# - return history
# + return history, epoch + 1


# %% decimals_lost
def predict(x, w, threshold=1):
    return int(round(sum(a * b for a, b in zip(x, w)), 2) >= threshold)


# %% tie_always_corrected
# en: When the sum is exactly the threshold, it corrects even a right answer. What does predict say there?
# fr: Quand la somme vaut exactement le seuil, même une bonne réponse est corrigée. Que répond predict dans ce cas ?
def update(w, x, target, learning_rate=1, threshold=1):
    sign = 1 if target else -1
    if sign * (sum(a * b for a, b in zip(x, w)) - threshold) <= 0:
        return [a + learning_rate * sign * b for a, b in zip(w, x)]
    return list(w)


# %% tie_gives_a_half
# en: It answers 0.5 when the sum is exactly the threshold. The answer is always 0 or 1.
# fr: La réponse est 0.5 quand la somme vaut exactement le seuil. Elle doit toujours être 0 ou 1.
def predict(x, w, threshold=1):
    gap = sum(a * b for a, b in zip(x, w)) - threshold
    return ((gap > 0) - (gap < 0) + 1) / 2


# %% equal_products_merged
# en: Equal products count only once. Are they gathered in a set, with { }?
# fr: Des produits égaux ne comptent qu'une fois. Sont-ils rassemblés dans un set, avec { } ?
def predict(x, w, threshold=1):
    return int(sum({a * b for a, b in zip(x, w)}) >= threshold)


# %% zero_input_never_fires
# en: An input of zeros always gives 0. Its sum is 0: does that reach a threshold of 0, or a negative one?
# fr: Une entrée entièrement nulle donne toujours 0. Sa somme vaut 0 : atteint-elle un seuil nul, ou négatif ?
def predict(x, w, threshold=1):
    return int(any(x) and sum(a * b for a, b in zip(x, w)) >= threshold)


# %% sum_kept_positive
# en: A negative sum is treated as 0. It may be negative, and so may the threshold.
# fr: Une somme négative est remplacée par 0. Or la somme peut être négative, et le seuil aussi.
def predict(x, w, threshold=1):
    return int(max(0, sum(a * b for a, b in zip(x, w))) >= threshold)


# %% corrected_until_right
# en: The correction is repeated until the prediction is right. One example gives one correction.
# fr: La correction est répétée jusqu'à ce que la prédiction soit juste. Un exemple ne donne qu'une correction.
def update(w, x, target, learning_rate=1, threshold=1):
    for attempt in range(100):
        error = target - predict(x, w, threshold)
        w = [a + learning_rate * error * b for a, b in zip(w, x)]
    return w
