# %% one_sided
# en: The estimate looks to one side of x only. A central difference looks to both.
# fr: L'estimation ne regarde que d'un côté de x. Une différence centrée regarde des deux côtés.
# - (f(x + step) - f(x - step)) / (2 * h)
# + (f(x + step) - f(x)) / h


# %% twice_too_large
# en: Every entry is twice too large. How far apart are the two points?
# fr: Chaque élément est deux fois trop grand. Quelle distance sépare les deux points ?
# - / (2 * h)
# + / h


# %% divided_then_multiplied
# en: The entries are far too small. In a / 2 * h, is h above the line or below it?
# fr: Les éléments sont bien trop petits. Dans a / 2 * h, h est-il au numérateur ou au dénominateur ?
# - / (2 * h)
# + / 2 * h


# %% all_entries_at_once
# en: Every entry gets the same value. Are they nudged one at a time?
# fr: Tous les éléments reçoivent la même valeur. Sont-ils modifiés un par un ?
# - step[index] = h
# + step += h


# %% not_put_back
# en: x does not end as it began. Is each entry put back before the next is nudged?
# fr: x ne finit pas comme il a commencé. Chaque élément est-il rétabli avant de passer au suivant ?
def numerical_gradient(f, x, h=1e-5):
    gradient = np.zeros(x.shape)
    for index in np.ndindex(x.shape):
        x[index] += h
        above = f(x)
        x[index] -= 2 * h
        gradient[index] = (above - f(x)) / (2 * h)
    return gradient


# %% mean_not_largest
# en: That is the mean of the entries' errors. One bad entry must be enough to show.
# fr: C'est la moyenne des erreurs des éléments. Un seul élément faux doit suffire à se voir.
# - np.max(np.abs
# + np.mean(np.abs


# %% no_floor
# en: Where both entries are 0 or tiny, what keeps the denominator away from 0?
# fr: Quand les deux éléments sont nuls ou minuscules, qu'est-ce qui éloigne le dénominateur de 0 ?
# - np.maximum(1e-8, np.abs(a) + np.abs(b))
# + np.abs(a) + np.abs(b)
