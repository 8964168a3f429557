from nnkit.graders import layer_conditions

RESULTS = {"backprop": ["d_weights", "d_biases"], "gradient_step": ["weights", "biases"]}
PER_EXAMPLE = {"backprop": ["zs", "activations", "Y"]}
conditions = layer_conditions


def check_backprop(call):
    call.require(
        0 not in call.outcome.changed,
        "weights_changed",
        en="It changes weights. backprop only computes gradients, all from the weights of the "
        "forward pass; moving the weights comes afterwards, in gradient_step.",
        fr="La fonction modifie weights. backprop ne fait que calculer les gradients, tous avec "
        "les poids de la propagation avant ; les poids bougent ensuite, dans gradient_step.",
    )
    # Starting from a guarded loss_gradient moves each term by up to 1e-7 / (a * (1 - a)),
    # and a large input multiplies that.
    X, *_, A = call.arguments[2]
    call.matches(atol=(1e-6 / (A * (1 - A))).sum() * max(1, abs(X).max() / 5), rtol=1e-6)


def check_gradient_step(call):
    call.matches()
    call.require(
        call.outcome.changed or not call.outcome.shares,
        "not_new_arrays",
        en="One of the arrays returned is the very one that was given. Each must be a new array, "
        "even where the gradient is 0.",
        fr="L'un des tableaux renvoyés est celui-là même qui a été reçu. Chacun doit être un "
        "nouveau tableau, même là où le gradient vaut 0.",
    )
