"""accounts: the reference."""


def initials(name):
    parts = name.replace('-', ' ').split()
    return ''.join(part[0].upper() + '.' for part in parts)


def logins(names):
    seen = {}
    result = []
    for name in names:
        key = name.lower()
        seen[key] = seen.get(key, 0) + 1
        result.append(key if seen[key] == 1 else key + str(seen[key]))
    return result
