CHANGES = {"Momentum": ["parameters", "others"]}
