"""savings: the reference."""


def balances(start, rate, deposit, months):
    balance = start
    history = []
    for _ in range(months):
        balance = balance * (1 + rate / 1200) + deposit
        history.append(balance)
    return history


def months_to_goal(start, rate, deposit, goal):
    balance = start
    months = 0
    while balance < goal:
        balance = balance * (1 + rate / 1200) + deposit
        months += 1
    return months
