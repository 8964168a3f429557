"""postage: the reference."""


def price(grams, express):
    extra = max(0, grams - 500)
    steps = (extra + 249) // 250
    cents = 300 + 80 * steps
    if express:
        cents *= 2
    return cents


def bill_by_zone(parcels, rates):
    bill = {}
    for zone, kilos in parcels:
        if zone in rates:
            cost = max(500, kilos * rates[zone])
            bill[zone] = bill.get(zone, 0) + cost
    return bill
