"""dna: the reference."""


def reverse_complement(strand):
    partner = {"A": "T", "T": "A", "C": "G", "G": "C"}
    result = ""
    for base in strand.upper():
        result = partner[base] + result
    return result


def find_motif(strand, motif):
    strand = strand.upper()
    motif = motif.upper()
    positions = []
    for start in range(len(strand) - len(motif) + 1):
        if strand[start:start + len(motif)] == motif:
            positions.append(start)
    return positions
