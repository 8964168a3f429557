"""network: the reference."""


def followers(follows):
    return {name: sorted(other for other in follows if name in follows[other]) for name in follows}


def suggestions(follows, name):
    found = set()
    for friend in follows[name]:
        found.update(follows[friend])
    return sorted(found - set(follows[name]) - {name})
