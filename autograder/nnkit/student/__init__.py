"""What students do: fetch, check, ask for a hint, plot and submit."""

import os

STATE = os.path.join(".nnkit", "workspace.json")  # here, since `main` needs it before any import
