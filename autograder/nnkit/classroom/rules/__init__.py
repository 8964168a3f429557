"""From the facts to each student's standing. Nothing here reads or writes a file."""
