"""From downloads, the exchange and submitted/ to facts."""
