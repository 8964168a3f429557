# %% mirrored
# en: That is the sigmoid of -z: a curve that goes down where it should go up. Check the sign in the exponent, and the numerator.
# fr: C'est la sigmoïde de -z : une courbe qui descend au lieu de monter. Vérifiez le signe dans l'exposant, et le numérateur.
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + np.exp(z))


# %% mirrored
# - return 1 / (1 + np.exp(-z))
# + return np.exp(-z) / (1 + np.exp(-z))


# %% denominator_not_divided
# en: The exponential is added to 1, and nothing is divided by that sum. Division comes before addition: is the whole denominator in brackets?
# fr: L'exponentielle est ajoutée à 1, et rien n'est divisé par cette somme. La division passe avant l'addition : tout le dénominateur est-il entre parenthèses ?
# - return 1 / (1 + np.exp(-z))
# + return 1 / 1 + np.exp(-z)


# %% denominator_not_divided
# - return 1 / (1 + np.exp(-z))
# + return 1 + np.exp(-z) ** -1


# %% subtracted_exponential
# en: The denominator is a difference, where the formula has a sum. The only minus sign belongs in the exponent.
# fr: Le dénominateur est une différence, là où la formule a une somme. Le seul signe moins se trouve dans l'exposant.
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 - np.exp(-z))


# %% subtracted_exponential
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + -np.exp(z))


# %% subtracted_exponential
# - return 1 / (1 + np.exp(-z))
# + return 1 / (np.exp(-z) - 1)


# %% exponential_alone
# en: That is an exponential alone, which grows without limit. Is the 1 of the denominator missing, or inside the exponent?
# fr: C'est une exponentielle seule, qui croît sans limite. Le 1 du dénominateur manque-t-il, ou est-il passé dans l'exposant ?
# - return 1 / (1 + np.exp(-z))
# + return 1 / np.exp(-z)


# %% exponential_alone
# - return 1 / (1 + np.exp(-z))
# + return 1 / np.exp(1 - z)


# %% exponential_alone
# - return 1 / (1 + np.exp(-z))
# + return np.exp(-z)


# %% product_not_power
# en: e is multiplied by -z, where it should be raised to that power.
# fr: e est multiplié par -z, alors qu'il doit être élevé à cette puissance.
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + np.e * -z)


# %% no_exponential
# en: There is no exponential in the denominator: z stands there alone.
# fr: Il n'y a pas d'exponentielle au dénominateur : z y figure seul.
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + np.negative(z))


# %% wrong_base
# en: The curve has the right look but the wrong steepness. Is the base of the power really e, and the exponent just -z?
# fr: La courbe a la bonne allure, mais pas la bonne pente. La base de la puissance est-elle bien e, et l'exposant simplement -z ?
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + np.exp2(-z))


# %% wrong_base
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + np.power(10.0, -z))


# %% approximate_e
# en: It is close, but not within 1e-9. Is e typed with only a few decimals? numpy has the exponential built in.
# fr: C'est proche, mais pas à 1e-9 près. Avez-vous écrit e avec quelques décimales seulement ? numpy fournit l'exponentielle.
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + 2.7**-z)


# %% approximate_e
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + 2.71**-z)


# %% approximate_e
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + 2.72**-z)


# %% approximate_e
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + 2.718**-z)


# %% approximate_e
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + 2.7183**-z)


# %% approximate_e
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + 2.71828**-z)


# %% tanh_not_sigmoid
# en: That is a hyperbolic tangent, which runs from -1 to 1. The sigmoid runs from 0 to 1.
# fr: C'est une tangente hyperbolique, qui va de -1 à 1. La sigmoïde va de 0 à 1.
# - return 1 / (1 + np.exp(-z))
# + return np.tanh(z)


# %% tanh_not_sigmoid
# - return 1 / (1 + np.exp(-z))
# + return (1 - np.exp(-z)) / (1 + np.exp(-z))


# %% twice_as_steep
# en: That is the sigmoid of 2z, which is twice as steep. If you go through tanh, what should its argument be?
# fr: C'est la sigmoïde de 2z, deux fois plus raide. Si vous passez par tanh, quel doit être son argument ?
# - return 1 / (1 + np.exp(-z))
# + return 0.5 * (1 + np.tanh(z))


# %% z_in_numerator
# en: That is the sigmoid multiplied by z. What is the numerator in the formula?
# fr: C'est la sigmoïde multipliée par z. Quel est le numérateur dans la formule ?
# - return 1 / (1 + np.exp(-z))
# + return z / (1 + np.exp(-z))


# %% mixed_forms
# en: The exponents of the numerator and of the denominator have opposite signs. Are two ways of writing the sigmoid mixed?
# fr: Les exposants du numérateur et du dénominateur sont de signes opposés. Avez-vous mélangé deux écritures de la sigmoïde ?
# - return 1 / (1 + np.exp(-z))
# + return np.exp(z) / (1 + np.exp(-z))


# %% sign_of_z_lost
# en: It gives the same result for z and for -z. The sigmoid is below 0.5 for a negative z, and above for a positive one.
# fr: Le résultat est le même pour z et pour -z. La sigmoïde est sous 0.5 pour un z négatif, et au-dessus pour un z positif.
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + np.exp(-np.abs(z)))


# %% sign_of_z_lost
def sigmoid(z):
    e = np.exp(-np.abs(z))
    return e / (1 + e)


# %% exp_overflows
# en: For a large z the exponential overflows to inf, and inf / inf is nan. Can you write it with a single exponential, in the denominator?
# fr: Pour un grand z, l'exponentielle déborde et vaut inf ; or inf / inf donne nan. Pouvez-vous n'écrire qu'une exponentielle, au dénominateur ?
# - return 1 / (1 + np.exp(-z))
# + return np.exp(z) / (1 + np.exp(z))


# %% cut_off_early
# en: Far from 0 the result stops following the curve too soon. Is z, or the result, clipped? It must be right to within 1e-9.
# fr: Loin de 0, le résultat cesse trop tôt de suivre la courbe. Avez-vous borné z, ou le résultat ? Il doit être juste à 1e-9 près.
def sigmoid(z):
    z = np.clip(z, -10, 10)
    return 1 / (1 + np.exp(-z))


# %% cut_off_early
def sigmoid(z):
    z = np.clip(z, -15, 15)
    return 1 / (1 + np.exp(-z))


# %% cut_off_early
def sigmoid(z):
    z = np.clip(z, -20, 20)
    return 1 / (1 + np.exp(-z))


# %% cut_off_early
# - return 1 / (1 + np.exp(-z))
# + return np.clip(1 / (1 + np.exp(-z)), 1e-7, 1 - 1e-7)


# %% cut_off_early
# - return 1 / (1 + np.exp(-z))
# + return np.clip(1 / (1 + np.exp(-z)), 1e-8, 1 - 1e-8)


# %% cut_off_early
# - return 1 / (1 + np.exp(-z))
# + return np.where(z > 10, 1.0, np.where(z < -10, 0.0, 1 / (1 + np.exp(-z))))


# %% needless_guard
# en: The result is very slightly too small. Is a small number added to the denominator? It is never 0, so it needs no guard.
# fr: Le résultat est très légèrement trop petit. Ajoutez-vous un petit nombre au dénominateur ? Il n'est jamais nul : la marge de sécurité est inutile.
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + np.exp(-z) + 1e-7)


# %% needless_guard
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + np.exp(-z) + 1e-8)


# %% step_not_curve
# en: It gives only 0 or 1, like a threshold. The sigmoid takes all the values in between: do not round it or compare it.
# fr: Le résultat vaut seulement 0 ou 1, comme avec un seuil. La sigmoïde prend toutes les valeurs intermédiaires : ne l'arrondissez pas, ne la comparez pas.
# - return 1 / (1 + np.exp(-z))
# + return np.round(1 / (1 + np.exp(-z)))


# %% step_not_curve
# - return 1 / (1 + np.exp(-z))
# + return np.where(z >= 0, 1, 0)


# %% stored_in_integers
# en: When z holds integers, the decimals of the result are lost. An array made from z, by a copy or by zeros_like, holds integers too.
# fr: Quand z contient des entiers, le résultat perd ses décimales. Un tableau créé à partir de z, par copie ou avec zeros_like, contient lui aussi des entiers.
def sigmoid(z):
    z = np.asarray(z)
    result = np.zeros_like(z)
    for i in range(z.size):
        result.flat[i] = 1 / (1 + np.exp(-z.flat[i]))
    return result


# %% stored_in_integers
def sigmoid(z):
    if np.isscalar(z):
        return 1 / (1 + np.exp(-z))
    result = z.copy()
    for i in range(z.size):
        result.flat[i] = 1 / (1 + np.exp(-z.flat[i]))
    return result


# %% first_entry_only
# en: For an array, it returns the result for the first entry or row only. Is the return inside a loop?
# fr: Pour un tableau, seul le résultat du premier élément, ou de la première ligne, est renvoyé. Le return est-il dans une boucle ?
def sigmoid(z):
    if np.isscalar(z):
        return 1 / (1 + np.exp(-z))
    for x in z:
        return 1 / (1 + np.exp(-x))


# %% first_entry_only
def sigmoid(z):
    if np.isscalar(z):
        return 1 / (1 + np.exp(-z))
    result = []
    for x in z:
        result.append(1 / (1 + np.exp(-x)))
        return np.array(result)


# %% entries_summed
# en: The entries of an array are added together somewhere. Each entry of the result depends on one entry of z only.
# fr: Les éléments du tableau sont additionnés quelque part. Chaque élément du résultat ne dépend que d'un seul élément de z.
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + np.exp(-np.sum(z)))


# %% entries_summed
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + np.sum(np.exp(-z)))


# %% flattened
# en: The result is flattened. It must keep the shape of z, whatever its number of dimensions.
# fr: Le résultat est aplati. Il doit garder la forme de z, quel que soit son nombre de dimensions.
def sigmoid(z):
    if np.isscalar(z):
        return 1 / (1 + np.exp(-z))
    return np.array([1 / (1 + np.exp(-x)) for x in z.flatten()])


# %% last_entry_only
# en: For an array, it returns the result for the last entry or row only. Is each result stored inside the loop?
# fr: Pour un tableau, seul le résultat du dernier élément, ou de la dernière ligne, est renvoyé. Chaque résultat est-il enregistré à l'intérieur de la boucle ?
def sigmoid(z):
    if np.isscalar(z):
        return 1 / (1 + np.exp(-z))
    for x in z:
        result = 1 / (1 + np.exp(-x))
    return result


# %% exponent_outside
# en: The exponent is not -z alone, or its base is not e alone. Check where the brackets open and close.
# fr: L'exposant n'est pas -z seul, ou sa base n'est pas e seul. Vérifiez où s'ouvrent et se ferment les parenthèses.
# - return 1 / (1 + np.exp(-z))
# + return 1 / np.power(1 + np.e, -z)


# %% exponent_outside
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + np.e - z)


# %% exponent_outside
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + np.exp(1 / np.float64(z)))


# %% array_used_as_number
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + math.exp(-z))
import math


# %% overflow
# - return 1 / (1 + np.exp(-z))
# + return 1 / (1 + np.e**-z)


# %% array_in_condition
def sigmoid(z):
    if z >= 0:
        return 1 / (1 + np.exp(-z))
    return np.exp(z) / (1 + np.exp(z))


# %% number_used_as_array
# - return 1 / (1 + np.exp(-z))
# + return np.array([1 / (1 + np.exp(-x)) for x in z])


# %% wrong_shape
def sigmoid(z):
    z = np.atleast_1d(z)
    return 1 / (1 + np.exp(-z))


# %% changed_argument
def sigmoid(z):
    z *= -1
    return 1 / (1 + np.exp(z))


# %% rounded
# - return 1 / (1 + np.exp(-z))
# + return np.round(1 / (1 + np.exp(-z)), 4)


# %% returns_nothing
# - return 1 / (1 + np.exp(-z))
# + print(1 / (1 + np.exp(-z)))


# %% z_taken_for_activation
# en: The formula is applied to z as if it were already the sigmoid's output. Here the argument is z itself.
# fr: La formule est appliquée à z comme s'il était déjà la sortie de la sigmoïde. Ici, l'argument est z lui-même.
def sigmoid_prime(z):
    return z * (1 - z)


# %% one_factor_without_sigmoid
# en: One of the two factors uses z where it needs the sigmoid of z.
# fr: L'un des deux facteurs utilise z là où il faut la sigmoïde de z.
def sigmoid_prime(z):
    return sigmoid(z) * (1 - z)


# %% one_factor_without_sigmoid
def sigmoid_prime(z):
    return z * (1 - sigmoid(z))


# %% subtraction_inside_sigmoid
# en: The subtraction from 1 happens inside the sigmoid. It should apply to the sigmoid's result: check the brackets.
# fr: La soustraction « 1 - ... » se fait à l'intérieur de la sigmoïde. Elle doit porter sur son résultat : vérifiez les parenthèses.
def sigmoid_prime(z):
    return sigmoid(z) * sigmoid(1 - z)


# %% subtraction_inside_sigmoid
def sigmoid_prime(z):
    return sigmoid(z * (1 - z))


# %% subtraction_inside_sigmoid
def sigmoid_prime(z):
    return sigmoid(z * (1 - sigmoid(z)))


# %% sigmoid_twice
# en: The sigmoid is applied twice, one on top of the other. Is a value that is already a sigmoid passed to it again?
# fr: La sigmoïde est appliquée deux fois de suite. Lui repassez-vous une valeur qui est déjà une sigmoïde ?
# - return a * (1 - a)
# + return sigmoid(a) * (1 - sigmoid(a))


# %% sigmoid_twice
# - return a * (1 - a)
# + return a * (1 - sigmoid(a))


# %% terms_cancel
# en: It gives 0 for every z, as if two terms cancelled. Multiplication comes before subtraction: are brackets missing?
# fr: Le résultat vaut 0 pour tout z, comme si deux termes s'annulaient. La multiplication passe avant la soustraction : manque-t-il des parenthèses ?
def sigmoid_prime(z):
    return sigmoid(z) * 1 - sigmoid(z)


# %% negative_slope
# en: That is the opposite of the derivative: the sigmoid rises, so its slope is positive. Check the order of a subtraction, or the signs from the chain rule.
# fr: C'est l'opposé de la dérivée : la sigmoïde monte, donc sa pente est positive. Vérifiez l'ordre d'une soustraction, ou les signes en dérivant.
# - return a * (1 - a)
# + return a * (a - 1)


# %% negative_slope
def sigmoid_prime(z):
    return -np.exp(-z) / (1 + np.exp(-z)) ** 2


# %% plus_for_minus
# en: The second factor adds the sigmoid to 1. Check that sign: the slope is never above 0.25.
# fr: Le second facteur ajoute la sigmoïde à 1. Vérifiez ce signe : la pente ne dépasse jamais 0.25.
# - return a * (1 - a)
# + return a * (1 + a)


# %% sigmoid_itself
# en: That is the sigmoid itself, not its derivative. Is a factor, or a square, missing?
# fr: C'est la sigmoïde elle-même, et non sa dérivée. Manque-t-il un facteur, ou un carré ?
def sigmoid_prime(z):
    return sigmoid(z)


# %% factor_missing
# en: That is 1 minus the sigmoid, which is only part of the derivative. Is a factor missing, a square, or a pair of brackets?
# fr: C'est 1 moins la sigmoïde, ce qui n'est qu'une partie de la dérivée. Manque-t-il un facteur, un carré, ou des parenthèses ?
def sigmoid_prime(z):
    return 1 - sigmoid(z)


# %% factor_missing
def sigmoid_prime(z):
    return np.exp(-z) / (1 + np.exp(-z))


# %% sigmoid_squared
# en: That is the square of the sigmoid, up to its sign. Are the two factors equal, or is the derivative of the exponential missing from the numerator?
# fr: C'est le carré de la sigmoïde, au signe près. Les deux facteurs sont-ils identiques, ou manque-t-il la dérivée de l'exponentielle au numérateur ?
def sigmoid_prime(z):
    return 1 / (1 + np.exp(-z)) ** 2


# %% sigmoid_squared
def sigmoid_prime(z):
    return -1 / (1 + np.exp(-z)) ** 2


# %% complement_squared
# en: That is the square of 1 minus the sigmoid. The two factors should differ: check each subtraction, and each sign in front of z.
# fr: C'est le carré de 1 moins la sigmoïde. Les deux facteurs doivent différer : vérifiez chaque soustraction, et chaque signe devant z.
# - return a * (1 - a)
# + return (1 - a) * (1 - a)


# %% tanh_derivative
# en: That is 1 minus a square, the form of tanh's derivative. The sigmoid's derivative has another form.
# fr: C'est 1 moins un carré, la forme de la dérivée de tanh. Celle de la sigmoïde s'écrit autrement.
def sigmoid_prime(z):
    return 1 - sigmoid(z) ** 2


# %% tanh_derivative
def sigmoid_prime(z):
    return 1 - np.tanh(z) ** 2


# %% factors_divided
# en: That is an exponential alone, as when one factor is divided by the other. The derivative is a product of two factors between 0 and 1.
# fr: C'est une exponentielle seule, comme lorsqu'un facteur est divisé par l'autre. La dérivée est un produit de deux facteurs compris entre 0 et 1.
# - return a * (1 - a)
# + return a / (1 - a)


# %% factors_divided
# - return a * (1 - a)
# + return (1 - a) / a


# %% factors_divided
def sigmoid_prime(z):
    return np.exp(-z)


# %% factors_divided
def sigmoid_prime(z):
    return -np.exp(-z)


# %% factors_not_multiplied
# en: The two factors seem to be added or subtracted. They should be multiplied.
# fr: Les deux facteurs semblent additionnés ou soustraits. Il faut les multiplier.
# - return a * (1 - a)
# + return a + (1 - a)


# %% factors_not_multiplied
# - return a * (1 - a)
# + return a - (1 - a)


# %% square_misplaced
# en: The square is in the wrong place. It applies to the whole denominator, and to nothing else.
# fr: Le carré est mal placé. Il porte sur tout le dénominateur, et sur rien d'autre.
def sigmoid_prime(z):
    return np.exp(-z) / (1 + np.exp(-z) ** 2)


# %% square_misplaced
def sigmoid_prime(z):
    return np.exp(-z) / 1 + np.exp(-z) ** 2


# %% doubled_not_squared
# en: A value is multiplied by 2 where it should be squared. A power takes two stars.
# fr: Une valeur est multipliée par 2 au lieu d'être élevée au carré. Une puissance s'écrit avec deux étoiles.
def sigmoid_prime(z):
    return np.exp(-z) / (1 + np.exp(-z)) * 2


# %% doubled_not_squared
def sigmoid_prime(z):
    return np.exp(-z) / ((1 + np.exp(-z)) * 2)


# %% exponent_signs_differ
# en: The exponents of the numerator and of the denominator have opposite signs. Did a minus sign get lost?
# fr: Les exposants du numérateur et du dénominateur sont de signes opposés. Un signe moins s'est-il perdu ?
def sigmoid_prime(z):
    return np.exp(z) / (1 + np.exp(-z)) ** 2


# %% exponent_signs_differ
def sigmoid_prime(z):
    return np.exp(-z) / (1 + np.exp(z)) ** 2


# %% denominator_is_a_difference
# en: The denominator is the square of a difference. The sigmoid's denominator is a sum.
# fr: Le dénominateur est le carré d'une différence. Celui de la sigmoïde est une somme.
def sigmoid_prime(z):
    return np.exp(-z) / (1 - np.exp(-z)) ** 2


# %% extra_factor_z
# en: That is the derivative multiplied by z, up to its sign. Differentiating an exponential does not bring z down in front.
# fr: C'est la dérivée multipliée par z, au signe près. Dériver une exponentielle ne fait pas descendre z en facteur.
# - return a * (1 - a)
# + return z * a * (1 - a)


# %% extra_factor_z
# - return a * (1 - a)
# + return -z * a * (1 - a)


# %% inline_sigmoid_brackets
# en: Where the sigmoid is written out again, its denominator is not in brackets. You may call your sigmoid instead.
# fr: Là où la sigmoïde est réécrite, son dénominateur n'est pas entre parenthèses. Vous pouvez plutôt appeler votre fonction sigmoid.
# - a = sigmoid(z)
# + a = 1 / 1 + np.exp(-z)


# %% quotient_overflows
# en: Far from 0 the exponential overflows to inf, and the result becomes nan. Can you write the derivative from the sigmoid's value instead?
# fr: Loin de 0, l'exponentielle déborde et vaut inf, ce qui donne nan. Pouvez-vous plutôt écrire la dérivée à partir de la valeur de la sigmoïde ?
def sigmoid_prime(z):
    return np.exp(-z) / (1 + np.exp(-z)) ** 2


# %% quotient_overflows
def sigmoid_prime(z):
    return np.exp(z) / (1 + np.exp(z)) ** 2


# %% finite_difference
# en: That is the slope between two nearby points, which is not precise enough. Use the exact formula of the derivative.
# fr: C'est la pente entre deux points voisins, ce qui n'est pas assez précis. Utilisez la formule exacte de la dérivée.
def sigmoid_prime(z):
    h = 0.01
    return (sigmoid(z + h) - sigmoid(z)) / h


# %% finite_difference
def sigmoid_prime(z):
    h = 0.001
    return (sigmoid(z + h) - sigmoid(z)) / h


# %% finite_difference
def sigmoid_prime(z):
    h = 1e-4
    return (sigmoid(z + h) - sigmoid(z)) / h


# %% finite_difference
def sigmoid_prime(z):
    h = 1e-5
    return (sigmoid(z + h) - sigmoid(z)) / h


# %% finite_difference
def sigmoid_prime(z):
    h = 1e-6
    return (sigmoid(z + h) - sigmoid(z)) / h


# %% finite_difference
def sigmoid_prime(z):
    h = 0.01
    return (sigmoid(z + h) - sigmoid(z - h)) / (2 * h)


# %% finite_difference
def sigmoid_prime(z):
    h = 0.001
    return (sigmoid(z + h) - sigmoid(z - h)) / (2 * h)


# %% matrix_product
# en: The two factors are combined by a matrix product, which adds entries together. They must be multiplied element by element.
# fr: Les deux facteurs sont combinés par un produit matriciel, qui additionne des éléments. Il faut les multiplier élément par élément.
# - return a * (1 - a)
# + return np.dot(a, 1 - a)


# %% slope_cut_off_early
# en: Far from 0 the slope stops following the curve too soon. Is z, or the sigmoid, clipped? It must be right to within 1e-9.
# fr: Loin de 0, la pente cesse trop tôt de suivre la courbe. Avez-vous borné z, ou la sigmoïde ? Elle doit être juste à 1e-9 près.
# - a = sigmoid(z)
# + a = sigmoid(np.clip(z, -10, 10))


# %% slope_cut_off_early
# - a = sigmoid(z)
# + a = sigmoid(np.clip(z, -20, 20))


# %% slope_cut_off_early
# - a = sigmoid(z)
# + a = np.clip(sigmoid(z), 1e-7, 1 - 1e-7)


# %% truncated
def sigmoid_prime(z):
    z = np.asarray(z)
    result = np.zeros_like(z)
    for i in range(z.size):
        result.flat[i] = sigmoid(z.flat[i]) * (1 - sigmoid(z.flat[i]))
    return result


# %% truncated
def sigmoid_prime(z):
    if np.isscalar(z):
        return sigmoid(z) * (1 - sigmoid(z))
    result = z.copy()
    for i in range(z.size):
        result.flat[i] = sigmoid(z.flat[i]) * (1 - sigmoid(z.flat[i]))
    return result


# %% half_missing
# en: That is the slope at 2z, up to a factor. If you go through tanh or cosh, what should their argument be?
# fr: C'est la pente en 2z, à un facteur près. Si vous passez par tanh ou cosh, quel doit être leur argument ?
def sigmoid_prime(z):
    return 0.25 * (1 - np.tanh(z) ** 2)


# %% not_callable
def sigmoid_prime(z):
    return sigmoid(z)(1 - sigmoid(z))


# %% function_not_called
def sigmoid_prime(z):
    return sigmoid * (1 - sigmoid)


# %% caret_for_power
def sigmoid_prime(z):
    return np.exp(-z) / (1 + np.exp(-z)) ^ 2


# %% constant_factor
def sigmoid_prime(z):
    return 1 - np.tanh(z / 2) ** 2


# %% wrong_at_one_value
# - return 1 / (1 + np.exp(-z))
# + return (z > 0) / (1 + np.exp(-abs(z))) + (z < 0) * (1 - 1 / (1 + np.exp(-abs(z))))


# %% fails_on_arrays
def sigmoid_prime(z):
    s = sigmoid(z)
    t = s
    t *= -1
    t += 1
    return s * t


# %% rearranged
def sigmoid(z):
    values = [1 / (1 + np.exp(-x)) for x in np.nditer(np.asarray(z, float))]
    return np.array(values).reshape(np.shape(z))
