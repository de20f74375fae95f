"""Dice text made from the grammar."""

from hypothesis import strategies as st

OPERATORS = (
    *("kh1", "kh2", "kl1", "km1", "dl1", "dh1", "k=2", "p1", "ro1", "ro<2", "rr1", "ra", "!", "!>=3", "xo", "!!", "!p"),
    *("mi2", "ma3", "sa", "sd", "cs>=3", "t3", "t3f1", "^1", "^-1"),
)


def pools(counts=range(5), sides=("2", "3", "4", "6", "8", "20", "F", "%"), operators=OPERATORS, most=2):
    parts = st.sampled_from(counts), st.sampled_from(sides), st.lists(st.sampled_from(operators), max_size=most)
    return st.builds(lambda count, size, steps: f"{count}d{size}{''.join(steps)}", *parts)


def _grown(inner):
    sign = st.sampled_from(["+", "-", "*", "/", "//", "%", " >= ", " < ", " == "])
    return st.one_of(
        st.builds("{}{}{}".format, inner, sign, inner),
        st.builds("({})".format, inner),
        st.builds("-{}".format, inner),
        st.builds("{}({})".format, st.sampled_from(["floor", "ceil", "round", "abs"]), inner),
        st.builds("{}({}, {})".format, st.sampled_from(["min", "max"]), inner, inner),
        st.builds("{{{}, {}}}{}".format, inner, inner, st.sampled_from(["kh1", "kl1", "dl1", ">=3", ""])),
        st.builds("({})d4".format, inner),
    )


def expressions(dice, leaves=5):
    return st.recursive(dice | st.integers(0, 12).map(str), _grown, max_leaves=leaves)


rolls = st.builds(
    "{}{}{}{}".format,
    st.sampled_from(["", "", "2x "]),
    expressions(pools()),
    st.sampled_from(["", "", " fire", " adv", " dis 2", " +1 rank", " vs 7", " vs d6"]),
    st.sampled_from(["", "", " # a label", "; d4"]),
)
