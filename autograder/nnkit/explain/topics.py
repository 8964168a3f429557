"""The general diagnoses, in words for a teacher: what to go over again, with nobody's numbers."""

from nnkit.i18n import _


def topic(mistake: str) -> str:
    """Empty for a mistake that is an exercise's own."""
    return next((text for text, names in topics().items() if mistake in names.split()), "")


def topics() -> dict[str, str]:
    return {
        _("Syntax and indentation"): "syntax_error",
        _("A name that is misspelt, or was never defined or imported"): (
            "unknown_name unset_variable other_package set_under_main"
        ),
        _("What only some versions of Python or numpy have"): (
            "too_recent removed_from_numpy deprecated not_portable"
        ),
        _("The function is not found: its name, or its place in the file"): (
            "misspelt_name markdown_cell nested_definition unseen_definition other_exercise"
        ),
        _("Returning a result: none, or the skeleton's line left in"): (
            "returns_nothing uses_none placeholder_left"
        ),
        _("Which results to return, and in what order"): (
            "wrong_results results_swapped extra_results stray_tuple unpacking wrong_type"
        ),
        _("Calling a function with its brackets and its arguments"): (
            "function_not_called not_callable wrong_arguments shape_not_a_tuple"
        ),
        _("Numbers, lists and arrays taken for one another"): (
            "number_used_as_array list_used_as_array array_used_as_number array_in_condition "
            "array_given_to_float arithmetic_on_list list_not_array ragged_array fails_on_arrays"
        ),
        _("Matrix products and transposes"): ("matrix_product_shapes transposed rearranged"),
        _("Shapes and broadcasting"): (
            "broadcast_shapes broadcast_to_square wrong_shape reshape no_such_axis unequal_split "
            "fails_on_transposed"
        ),
        _("Sums and means, and their axis"): (
            "not_summed not_averaged summed rows_mixed columns_mixed"
        ),
        _("Where a loop or an index starts and ends"): (
            "index_out_of_range first_missing last_missing extra_first extra_last too_short "
            "too_long only_last shifted"
        ),
        _("The right entries in the wrong order"): "reversed shuffled",
        _("Changing an argument, or sharing one object"): (
            "changed_argument same_entry_repeated same_list_twice"
        ),
        _("Keeping something from one call to the next"): "memory",
        _("A wrong sign"): "wrong_sign complement",
        _("A stray or missing factor"): "constant_factor",
        _("A stray or missing term"): "constant_offset unchanged",
        _("An argument that has no effect"): "constant_result",
        _("Integers and floats"): "truncated integer_array not_an_integer fails_on_integers",
        _("Rounding, clipping and lost precision"): "rounded float32 imprecise clipped",
        _("Writing a power"): "caret_for_power",
        _("Overflow, division by 0 and the logarithm of 0"): (
            "not_finite overflow division_by_zero log_of_zero"
        ),
        _("Right for most values, and wrong for some"): (
            "wrong_at_one_value wrong_for_negatives wrong_for_positives wrong_at_the_ends "
            "wrong_at_the_border wrong_far_from_zero fails_on_large_values fails_on_negatives "
            "fails_on_repeats fails_on_zero"
        ),
        _("Right for some sizes only"): ("fails_on_one_row fails_on_many_rows"),
        _("Drawing at random from the generator that is given"): (
            "random not_from_rng ignores_rng clipped_draws repeated_draws rescaled_draws not_normal"
        ),
        _("A loop or a recursion that does not end"): (
            "too_slow out_of_memory too_many_threads endless_recursion result_too_large"
        ),
        _("Input, files or exit inside a function"): "waits_for_input exits no_access process_died",
    }
