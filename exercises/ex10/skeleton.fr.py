"""ex10 : des couches sous forme d'objets.

N'utilisez que numpy et la bibliothèque standard.
Deux objets ne partagent aucun état. Aucun argument n'est modifié, sauf les paramètres donnés à
Momentum.step.
"""

import numpy as np


class Dense:
    """Une couche qui calcule X @ W + b. W est (entrées, neurones), et b est (1, neurones)."""

    def __init__(self, W, b):
        """Garde ces tableaux eux-mêmes, et non des copies, dans self.W et self.b."""
        raise NotImplementedError  # remplacez cette ligne par votre code

    def forward(self, X):
        """Renvoie X @ W + b, avec les W et b actuels. X est (n, entrées), et n peut valoir 1."""
        raise NotImplementedError  # remplacez cette ligne par votre code

    def backward(self, dZ):
        """dZ est le gradient par rapport au résultat du dernier forward : (n, neurones).

        Renvoie le gradient par rapport au dernier X. Définit self.dW et self.db, de la forme de W
        et de b et sommés sur les exemples, à la place de leurs valeurs précédentes.
        """
        raise NotImplementedError  # remplacez cette ligne par votre code


class ReLU:
    """Une couche qui garde ce qui est positif et met le reste à 0. On la crée avec ReLU()."""

    def forward(self, Z):
        """Renvoie max(Z, 0), élément par élément. Z est (n, neurones)."""
        raise NotImplementedError  # remplacez cette ligne par votre code

    def backward(self, dA):
        """dA est le gradient par rapport au résultat du dernier forward.

        Renvoie le gradient par rapport au dernier Z. La pente en 0 vaut 0.
        """
        raise NotImplementedError  # remplacez cette ligne par votre code


class Momentum:
    """Une descente de gradient qui garde pour chaque paramètre une vitesse v, nulle au départ."""

    def __init__(self, learning_rate, beta):
        raise NotImplementedError  # remplacez cette ligne par votre code

    def step(self, parameters, gradients):
        """Déplace chaque paramètre, sur place. Il n'y a rien à renvoyer.

        Ce sont deux listes de tableaux de flottants, dans le même ordre à chaque pas. Pour chaque
        couple, v = beta * v + gradient, puis le paramètre se déplace de -learning_rate * v.
        Les gradients restent tels quels.
        """
        raise NotImplementedError  # remplacez cette ligne par votre code
