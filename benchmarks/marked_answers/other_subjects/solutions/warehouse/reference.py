"""warehouse: the reference."""


def restock(stock, deliveries):
    result = dict(stock)
    for item, quantity in deliveries:
        result[item] = result.get(item, 0) + quantity
    return result


def shortages(stock, order):
    missing = {}
    for item, wanted in order.items():
        gap = wanted - stock.get(item, 0)
        if gap > 0:
            missing[item] = gap
    return missing
