"""quiz: the reference."""


def score(answers, key):
    total = 0
    for given, right in zip(answers, key):
        if given.upper() == right:
            total += 2
        elif given != "":
            total -= 1
    return max(total, 0)


def hardest_question(sheets, key):
    counts = [0] * len(key)
    for sheet in sheets:
        for i in range(len(key)):
            if sheet[i] == key[i]:
                counts[i] += 1
    return counts.index(min(counts)) + 1
