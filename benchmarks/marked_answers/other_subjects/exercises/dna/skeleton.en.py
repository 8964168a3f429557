"""dna: Reading DNA.

No function may change its arguments or remember anything between calls.
"""


def reverse_complement(strand):
    """Return the reverse complement of strand, as a string in upper case.

    strand holds A, C, G and T, in either case, and may be empty.
    Example: reverse_complement("AaCG") returns "CGTT".
    """
    raise NotImplementedError  # replace this line with your code


def find_motif(strand, motif):
    """Return the list of the positions, from 0 and in rising order, at which motif starts in strand.

    Overlaps count, and case is ignored in both. motif is not empty; it may be longer than strand.
    Example: find_motif("AAATaa", "AA") returns [0, 1, 4].
    """
    raise NotImplementedError  # replace this line with your code
