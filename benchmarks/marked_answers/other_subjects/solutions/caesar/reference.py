"""caesar: the reference solution."""


def shift_text(text, key):
    result = ""
    for char in text:
        if "a" <= char <= "z":
            result += chr((ord(char) - ord("a") + key) % 26 + ord("a"))
        elif "A" <= char <= "Z":
            result += chr((ord(char) - ord("A") + key) % 26 + ord("A"))
        else:
            result += char
    return result


def commonest_letter(text):
    lowered = text.lower()
    best, best_count = "", 0
    for letter in "abcdefghijklmnopqrstuvwxyz":
        count = lowered.count(letter)
        if count > best_count:
            best, best_count = letter, count
    return best
