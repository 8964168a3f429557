"""ex9 : vérifier un gradient.

N'utilisez que numpy et la bibliothèque standard.
"""

import numpy as np


def numerical_gradient(f, x, h=1e-5):
    """Estime le gradient de f en x par différences centrées de pas h.

    x est un tableau de flottants, de forme quelconque. f prend un tableau de cette forme et
    renvoie un nombre. Renvoie un tableau de la forme de x. Pour chaque élément de x, il contient
        (f avec cet élément augmenté de h  -  f avec cet élément diminué de h) / (2 * h).
    Vous pouvez modifier x en cours de route, mais il doit finir comme il a commencé, aux erreurs
    d'arrondi près.

    Si f additionne les carrés, numerical_gradient(f, np.array([1.0, 3.0])) est proche de [2, 6].
    """
    raise NotImplementedError  # remplacez cette ligne par votre code


def relative_error(a, b):
    """Renvoie le maximum, sur tous les éléments, de |a - b| / max(1e-8, |a| + |b|) : un nombre.

    a et b sont des tableaux de flottants de même forme, quelconque. Aucun ne doit changer.

    relative_error(np.array([1.0, 2.0]), np.array([1.0, 6.0])) vaut 0.5.
    """
    raise NotImplementedError  # remplacez cette ligne par votre code


# Un h plus petit devrait donner une meilleure estimation. Pourtant, un h beaucoup plus petit,
# comme 1e-15, en donne une moins bonne. Pourquoi ? Répondez en quelques phrases.
smaller_step = r"""
Écrivez votre réponse ici.
"""
