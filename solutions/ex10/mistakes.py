# %% copies_kept
# en: The layer keeps a copy. An optimiser that moves the original would then not reach it.
# fr: La couche garde une copie. Un optimiseur qui déplace l'original ne l'atteindrait donc pas.
# - self.W = W
# + self.W = W.copy()
# - self.b = b
# + self.b = b.copy()


# %% gradients_pile_up
# en: The gradients of earlier calls are still counted. Each backward replaces them.
# fr: Les gradients des appels précédents comptent encore. Chaque backward les remplace.
# - self.b = b
# + self.b = b
# +         self.dW = self.db = 0
# - self.dW = self.X
# + self.dW = self.dW + self.X
# - self.db = dZ
# + self.db = self.db + dZ


# %% flat_bias_gradient
# en: db has the right numbers, but it must have the shape of b, which is a row.
# fr: db a les bons nombres, mais doit avoir la forme de b, qui est une ligne.
# - , keepdims=True
# +


# %% input_shared
# en: One layer uses what another was given. Is X kept in self?
# fr: Une couche utilise ce qu'une autre a reçu. X est-il gardé dans self ?
# - self.X = X
# + Dense.X = X


# %% slope_at_zero
# en: Where Z is exactly 0, the gradient goes through. What is the slope at 0?
# fr: Là où Z vaut exactement 0, le gradient passe. Que vaut la pente en 0 ?
# - Z > 0
# + Z >= 0


# %% sign_of_the_gradient
# en: It lets through the positive entries of dA. Which array decides where the slope is 1?
# fr: Ce sont les éléments positifs de dA qui passent. Quel tableau décide où la pente vaut 1 ?
# - dA * self.positive
# + dA * (dA > 0)


# %% not_in_place
# en: The parameters do not move. p = p - ... makes a new array, and leaves the caller's as it was.
# fr: Les paramètres ne bougent pas. p = p - ... crée un nouveau tableau, et laisse intact celui de l'appelant.
# - parameter -= self
# + parameter = parameter - self


# %% velocity_forgotten
# en: Each step is one of plain gradient descent. Is the velocity kept from one step to the next?
# fr: Chaque pas est celui d'une simple descente de gradient. La vitesse est-elle gardée d'un pas à l'autre ?
# - self.velocities.get(i, 0)
# + 0
