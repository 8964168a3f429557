"""What a fetched notebook imports, and calls `kit`."""

from nnkit.notebook.kit import Kit as Exercise

__all__ = ["Exercise"]
