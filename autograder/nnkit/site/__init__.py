"""The course in a browser: what writes the site, and, in `worker`, what runs inside it."""
