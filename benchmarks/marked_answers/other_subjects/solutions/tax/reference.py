"""tax: the reference solution."""


def income_tax(income, limits, rates):
    tax = 0.0
    lower = 0
    for upper, rate in zip(limits, rates):
        if income <= upper:
            return tax + (income - lower) * rate / 100
        tax += (upper - lower) * rate / 100
        lower = upper
    return tax + (income - lower) * rates[-1] / 100
