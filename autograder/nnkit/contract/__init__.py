"""What a function must do: its cases, its rule, and whether one call kept to them."""
