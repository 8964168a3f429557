"""words: the reference."""


def word_counts(text):
    counts = {}
    for piece in text.lower().split():
        word = piece.strip(".,!?")
        if word:
            counts[word] = counts.get(word, 0) + 1
    return counts


def wrap(text, width):
    lines = []
    for word in text.split():
        if lines and len(lines[-1]) + 1 + len(word) <= width:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines
