"""hangman: the reference."""


def mask(word, guesses):
    known = {g.lower() for g in guesses}
    return " ".join(c if c in known else "_" for c in word)


def lives_left(word, guesses, lives):
    wrong = set(guesses) - set(word)
    return max(0, lives - len(wrong))
