"""wrapping: the reference."""


def wrap(text, width):
    lines = []
    for word in text.split():
        if lines and len(lines[-1]) + 1 + len(word) <= width:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines


def centre(lines, width):
    result = []
    for line in lines:
        spare = max(width - len(line), 0)
        left = spare // 2
        result.append("." * left + line + "." * (spare - left))
    return result
