# %% signal_runs_backwards
# en: The letter is not the right one for: dendrites, axon. In the lesson's drawing, which way does the signal travel?
# fr: La lettre n'est pas la bonne pour : dendrites, axon. Sur le dessin de la leçon, dans quel sens le signal circule-t-il ?
# - return {"nucleus": "D", "dendrites": "B", "axon": "A", "synapses": "C"}
# + return {"nucleus": "D", "dendrites": "A", "axon": "B", "synapses": "C"}


# %% wrong_match
# - return {"nucleus": "D", "dendrites": "B", "axon": "A", "synapses": "C"}
# + return {"nucleus": "D", "dendrites": "c", "axon": "A", "synapses": "b"}


# %% unanswered
# - return {"nucleus": "D", "dendrites": "B", "axon": "A", "synapses": "C"}
# + return {"nucleus": "D", "dendrites": "B", "axon": "A", "synapses": "?"}


# %% letter_used_twice
# - return {"nucleus": "D", "dendrites": "B", "axon": "A", "synapses": "C"}
# + return {"nucleus": "D", "dendrites": "B", "axon": "A", "synapses": "B"}


# %% not_a_letter
# - return {"nucleus": "D", "dendrites": "B", "axon": "A", "synapses": "C"}
# + return {"nucleus": "holds the DNA", "dendrites": "B", "axon": "A", "synapses": "C"}


# %% wrong_keys
# - return {"nucleus": "D", "dendrites": "B", "axon": "A", "synapses": "C"}
# + return {"noyau": "D", "dendrites": "B", "axon": "A", "synapses": "C"}


# %% wrong_keys
# - return {"nucleus": "D", "dendrites": "B", "axon": "A", "synapses": "C"}
# + return ["D", "B", "A", "C"]


# %% unknown_name
# - return {"nucleus": "D", "dendrites": "B", "axon": "A", "synapses": "C"}
# + return {"nucleus": D, "dendrites": "B", "axon": "A", "synapses": "C"}


# %% level_and_rule
# en: The letter is not the right one for: threshold, activation. Which of the two is a number?
# fr: La lettre n'est pas la bonne pour : threshold, activation. Lequel des deux est un nombre ?
# -         "threshold": "A",
# -         "activation": "D",
# +         "threshold": "D",
# +         "activation": "A",


# %% wrong_match
# -         "inputs": "C",
# -         "weights": "E",
# +         "inputs": "E",
# +         "weights": "C",


# %% wrong_match
# - "hidden_neurons": "F",
# + "hidden_neurons": "E",
# - "large_networks": "E",
# + "large_networks": "F",


# %% first_term_only
# en: Only the first product counts. Is the return inside the loop, or does the position never move on?
# fr: Seul le premier produit compte. Le return est-il dans la boucle, ou la position reste-t-elle la même ?
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
        return total


# %% first_term_repeated
# en: The first product is added again and again. Does the position move on at each turn?
# fr: Le premier produit est ajouté plusieurs fois. La position avance-t-elle à chaque tour ?
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += x[0] * w[0]
    return total


# %% last_term_only
# en: Only the last product counts. Is the total replaced, or reset, at each turn of the loop, or added to only after it?
# fr: Seul le dernier produit compte. Le total est-il remplacé ou remis à zéro à chaque tour de boucle, ou augmenté seulement après la boucle ?
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total = x[i] * w[i]
    return total


# %% first_term_skipped
# en: The first input is left out of the sum. At which position does a list start?
# fr: La première entrée manque dans la somme. À quelle position une liste commence-t-elle ?
def weighted_sum(x, w):
    total = 0
    for i in range(1, len(x)):
        total += x[i] * w[i]
    return total


# %% last_term_skipped
# en: The last input is left out of the sum. Where does your loop stop? range already leaves out its end.
# fr: La dernière entrée manque dans la somme. Où s'arrête votre boucle ? range exclut déjà sa borne de fin.
def weighted_sum(x, w):
    total = 0
    for i in range(len(x) - 1):
        total += x[i] * w[i]
    return total


# %% added_not_multiplied
# en: Each input is added to its weight. Which operation should join the two?
# fr: Chaque entrée est ajoutée à son poids. Quelle opération doit les relier ?
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += x[i] + w[i]
    return total


# %% every_pair
# en: Every input is multiplied by every weight, as two nested loops or a product of two sums would do. Each input has one weight of its own.
# fr: Chaque entrée est multipliée par tous les poids, comme avec deux boucles imbriquées ou un produit de deux sommes. Chaque entrée a un seul poids, le sien.
def weighted_sum(x, w):
    total = 0
    for value in x:
        for weight in w:
            total += value * weight
    return total


# %% position_by_value
# en: It goes wrong when a value appears twice in a list. Do you use index()? It always finds the first of the two.
# fr: Le résultat est faux quand une valeur figure deux fois dans une liste. Utilisez-vous index() ? Cette méthode trouve toujours la première des deux.
def weighted_sum(x, w):
    total = 0
    for value in x:
        total += value * w[x.index(value)]
    return total


# %% position_by_value
def weighted_sum(x, w):
    total = 0
    for weight in w:
        total += weight * x[w.index(weight)]
    return total


# %% first_weight_for_all
# en: Every input is multiplied by the first weight. Does the position in w move on at each turn?
# fr: Toutes les entrées sont multipliées par le premier poids. La position dans w avance-t-elle à chaque tour ?
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[0]
    return total


# %% weights_unused
# en: The inputs are added up without their weights. Where does w come in?
# fr: Les entrées sont additionnées sans leurs poids. Où w intervient-il ?
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += x[i]
    return total


# %% inputs_unused
# en: The weights are added up without the inputs. Where does x come in?
# fr: Les poids sont additionnés sans les entrées. Où x intervient-il ?
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += w[i]
    return total


# %% inputs_taken_as_bits
# en: Inputs are treated as switches, on or off. An input may be any number, and its value counts in the sum.
# fr: Les entrées sont traitées comme des interrupteurs. Une entrée peut être un nombre quelconque, et sa valeur compte dans la somme.
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        if x[i] == 1:
            total += w[i]
    return total


# %% inputs_taken_as_bits
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        if x[i] != 0:
            total += w[i]
    return total


# %% inputs_taken_as_bits
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        if x[i] > 0:
            total += w[i]
    return total


# %% total_starts_at_one
# en: The sum is 1 too large. What is the total before the first product is added?
# fr: La somme est trop grande de 1. Que vaut le total avant l'ajout du premier produit ?
def weighted_sum(x, w):
    total = 1
    for i in range(len(x)):
        total += x[i] * w[i]
    return total


# %% first_term_twice
# en: The first product is counted twice. Is it already in the total when the loop starts?
# fr: Le premier produit est compté deux fois. Est-il déjà dans le total quand la boucle commence ?
def weighted_sum(x, w):
    total = x[0] * w[0]
    for i in range(len(x)):
        total += x[i] * w[i]
    return total


# %% mean_not_sum
# en: The sum is divided by the number of inputs. A weighted sum is not an average.
# fr: La somme est divisée par le nombre d'entrées. Une somme pondérée n'est pas une moyenne.
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    total = total / len(x)
    return total


# %% signs_lost
# en: Negative values do not count as they should. Are they skipped, or made positive?
# fr: Les valeurs négatives ne comptent pas comme il faut. Sont-elles ignorées, ou rendues positives ?
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += abs(x[i] * w[i])
    return total


# %% signs_lost
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    total = abs(total)
    return total


# %% signs_lost
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        if x[i] > 0:
            total += x[i] * w[i]
    return total


# %% signs_lost
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        if w[i] > 0:
            total += x[i] * w[i]
    return total


# %% signs_lost
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        if x[i] * w[i] > 0:
            total += x[i] * w[i]
    return total


# %% decimals_lost
# en: The sum loses decimals. Do you use int() or round()? Inputs and weights need not be whole.
# fr: La somme perd des décimales. Utilisez-vous int() ou round() ? Les entrées et les poids ne sont pas toujours entiers.
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    total = int(total)
    return total


# %% decimals_lost
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    total = round(total)
    return total


# %% decimals_lost
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += int(x[i] * w[i])
    return total


# %% decimals_lost
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += int(x[i]) * int(w[i])
    return total


# %% decimals_lost
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += int(x[i]) * w[i]
    return total


# %% fixed_length
# en: It always takes the same number of inputs. The lists may have any length.
# fr: Le calcul prend toujours le même nombre d'entrées. Les listes peuvent avoir n'importe quelle longueur.
def weighted_sum(x, w):
    total = x[0] * w[0] + x[1] * w[1] + x[2] * w[2]
    return total


# %% fixed_length
def weighted_sum(x, w):
    total = x[0] * w[0] + x[1] * w[1]
    return total


# %% decimals_lost
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    return round(total, 1)


# %% decimals_lost
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    return round(total, 2)


# %% terms_multiplied
# en: The terms are multiplied together. Which operation gathers them into a sum?
# fr: Les termes sont multipliés entre eux. Quelle opération les réunit en une somme ?
def weighted_sum(x, w):
    total = 1
    for i in range(len(x)):
        total *= x[i] * w[i]
    return total


# %% terms_multiplied
def weighted_sum(x, w):
    total = 1
    for i in range(len(x)):
        total *= x[i] + w[i]
    return total


# %% same_list_twice
# en: A list is multiplied by itself. Does each product take one value from x and one from w?
# fr: Une liste est multipliée par elle-même. Chaque produit prend-il une valeur dans x et une dans w ?
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += x[i] * x[i]
    return total


# %% same_list_twice
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += w[i] * w[i]
    return total


# %% positions_shifted
# en: Inputs are paired with the weights of other positions. Do you use the same position in x and in w?
# fr: Les entrées sont associées aux poids d'autres positions. Utilisez-vous la même position dans x et dans w ?
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i - 1]
    return total


# %% positions_shifted
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += x[i - 1] * w[i]
    return total


# %% position_for_value
# en: A position is multiplied, instead of the value that the list holds there.
# fr: C'est une position qui est multipliée, au lieu de la valeur que la liste y contient.
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += i * w[i]
    return total


# %% position_for_value
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += x[i] * i
    return total


# %% power_not_product
# en: Each input is raised to the power of its weight. What is the difference between * and **?
# fr: Chaque entrée est élevée à la puissance de son poids. Quelle est la différence entre * et ** ?
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += x[i] ** w[i]
    return total


# %% threshold_applied
# en: That is the neuron's answer, 0 or 1. This function stops one step earlier, at the sum.
# fr: C'est la réponse du neurone, 0 ou 1. Cette fonction s'arrête une étape plus tôt, à la somme.
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    return 1 if total >= 1 else 0


# %% products_not_added
# en: The products are right, but they are still in a list. What is left to do to get one number?
# fr: Les produits sont justes, mais ils sont encore dans une liste. Que reste-t-il à faire pour obtenir un seul nombre ?
# - return sum(x[i] * w[i] for i in range(len(x)))
# + return [x[i] * w[i] for i in range(len(x))]


# %% total_counted_again
# en: The total so far is added again at each turn. += already keeps what was there.
# fr: Le total déjà obtenu est rajouté à chaque tour. += conserve déjà ce qui s'y trouvait.
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += total + x[i] * w[i]
    return total


# %% returns_nothing
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    print(total)


# %% wrong_type
def weighted_sum(x, w):
    total = 0
    for i in range(len(x)):
        total += x[i] * w[i]
    return str(total)


# %% index_out_of_range
def weighted_sum(x, w):
    total = 0
    for i in range(len(x) + 1):
        total += x[i] * w[i]
    return total


# %% arithmetic_on_list
# - return sum(x[i] * w[i] for i in range(len(x)))
# + return sum(x * w)


# %% unset_variable
def weighted_sum(x, w):
    for i in range(len(x)):
        total += x[i] * w[i]
    return total


# %% changed_argument
def weighted_sum(x, w):
    for i in range(len(x)):
        x[i] = x[i] * w[i]
    return sum(x)


# %% memory
total = 0


def weighted_sum(x, w):
    global total
    for i in range(len(x)):
        total += x[i] * w[i]
    return total


# %% one_input_is_enough
# - return [0.25, 0.25, 0.75]
# + return [0.5, 0.5, 1]


# %% one_input_is_enough
# - return [0.25, 0.25, 0.75]
# + return [1, 1, 1]


# %% goes_out_without_friends
# - return [0.25, 0.25, 0.75]
# + return [0.5, 0.5, 0.5]


# %% stays_home
# - return [0.25, 0.25, 0.75]
# + return [0.25, 0.25, 0.5]


# %% not_three_numbers
# - return [0.25, 0.25, 0.75]
# + return [0, 25, 0, 25, 0, 75]


# %% not_three_numbers
# - return [0.25, 0.25, 0.75]
# + return ["0.25", "0.25", "0.75"]


# %% not_three_numbers
# - return [0.25, 0.25, 0.75]
# + return [[0.25, 0.25, 0.75]]


# %% hidden_neurons_confuse
# - return [[1, -1], [-1, 1], [1, 1]]
# + return [[1, 1], [1, 1], [1, -1]]


# %% hidden_neurons_confuse
# - return [[1, -1], [-1, 1], [1, 1]]
# + return [[1, -1], [1, -1], [1, 1]]


# %% not_xor
# - return [[1, -1], [-1, 1], [1, 1]]
# + return [[1, 1], [0.5, 0.5], [1, 1]]


# %% not_xor
# - return [[1, -1], [-1, 1], [1, 1]]
# + return [[1, -1], [-1, 1], [0.5, 0.5]]


# %% hidden_neurons_are_the_inputs
# - return [[1, -1], [-1, 1], [1, 1]]
# + return [[1, 0], [0, 1], [1, 1]]


# %% not_three_pairs
# - return [[1, -1], [-1, 1], [1, 1]]
# + return [1, -1, -1, 1, 1, 1]


# %% not_three_pairs
# - return [[1, -1], [-1, 1], [1, 1]]
# + return [[1, -1], [-1, 1]]
