def encode(text):
    code = ""
    start = 0
    for i in range(1, len(text) + 1):
        if i == len(text) or text[i] != text[start]:
            code += str(i - start) + text[start]
            start = i
    return code


def decode(code):
    text = ""
    digits = ""
    for char in code:
        if char.isdigit():
            digits += char
        else:
            text += char * int(digits)
            digits = ""
    return text
