"""hashtags: the reference."""


def find_tags(message):
    tags = []
    for word in message.split():
        if word.startswith("#"):
            tag = word[1:].rstrip(".,!?").lower()
            if tag and tag not in tags:
                tags.append(tag)
    return tags


def trending(posts, minimum):
    counts = {}
    for post in posts:
        for tag in set(post):
            counts[tag] = counts.get(tag, 0) + 1
    kept = [tag for tag in counts if counts[tag] >= minimum]
    return sorted(kept, key=lambda tag: (-counts[tag], tag))
