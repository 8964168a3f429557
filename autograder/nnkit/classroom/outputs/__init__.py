"""All that is written from the standings, and can be written again."""
