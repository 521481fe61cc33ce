"""Ways to damage good input. Input that is nearly right gets much further than noise does."""

import contextlib
import json

ODD_TEXT = [
    *["", " ", "\0", "a\0b", "\n", "\x1b[2J", "\ud800", "x\udfff", "\u202eabc", "\u200b", "\ufeff", "\uffff"],
    *[
        "ß",
        "İ",
        "ǅ",
        "ﷺ",
        "²",
        "٣",
        "猫",
        "👩\u200d🚀",
        "e" + "\u0301" * 500,
        "'",
        "'s",
        "-",
        "the",
        "7",
        "-1",
    ],
    *["%s{0}", "../..", "' OR 1=1 --", "=1+1", "<b>", "`$.x` - at `", "chance", "0.0", "0.1", "NaN"],
    *["A", "a b", "A" * 30, "x" * 80, "x" * 81, "ab " * 70, "é" * 5000, "x" * 70_000],
]
ODD_NUMBERS = [
    *[-1, 0, 1, 2, 3, 7, 8, 9, 50, 99, 100, 500, 3600, 10**9, 2**31, 2**53 + 1, 2**63, -(2**63) - 1, 2**64],
    *[10**1000, -(10**1000), 0.0, -0.0, 1.0, 0.5, 1e308, float("nan"), float("inf")],
]
ODD_VALUES = [None, True, False, [], {}, [None], [[]], [0, 0], {"": None}, {"type": []}, [1] * 3000]

_VERBATIM = "<verbatim>"
# What json.dumps cannot write. The depths lie around Python's limit on recursion.
_FRAGMENTS = [
    *("[" * depth + "]" * depth for depth in (30, 400, 900, 960, 990, 20_000)),
    *('{"a":' * depth + "0" + "}" * depth for depth in (30, 400, 900, 960, 990, 20_000)),
    *["9" * 5000, "-" + "9" * 4300, "1e999", "0." + "1" * 5000, '"\\u12"', '{"a":1,"a":2}'],
]


def odd_value(rng, like=None):
    """Mostly of the same type as `like`, which gets it past the check of its shape."""
    if isinstance(like, str) and rng.random() < 0.7:
        return rng.choice([*ODD_TEXT, like.upper(), like[:-1], like * 2, like + rng.choice(ODD_TEXT)])
    if type(like) is int and rng.random() < 0.7:
        return rng.choice([*ODD_NUMBERS, like + 1, like - 1])
    return rng.choice(rng.choice([ODD_TEXT, ODD_NUMBERS, ODD_VALUES, [_VERBATIM]]))


def any_json(rng, depth=3):
    size = rng.randrange(4)
    if depth == 0 or rng.random() < 0.3:
        return odd_value(rng)
    if rng.random() < 0.4:
        return [any_json(rng, depth - 1) for _ in range(size)]
    return {rng.choice(["type", "id", "move", *ODD_TEXT[:8]]): any_json(rng, depth - 1) for _ in range(size)}


def mutated(rng, value, odd=odd_value):
    """A copy with one part replaced, dropped, repeated, added or renamed."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.08:
        return odd(rng, value)
    copy = value.copy()
    at = rng.choice(list(value)) if isinstance(value, dict) else rng.randrange(len(value))
    roll = rng.random()
    if roll < 0.76:
        copy[at] = mutated(rng, value[at], odd)
    elif roll < 0.84:
        del copy[at]
    elif isinstance(value, list):
        copy.insert(rng.randint(0, len(value)), value[at] if roll < 0.92 else odd(rng, value[at]))
    else:
        copy[rng.choice(ODD_TEXT)] = copy.pop(at) if roll < 0.92 else odd(rng, None)
    return copy


def as_json(rng, value):
    return json.dumps(value).replace(f'"{_VERBATIM}"', rng.choice(_FRAGMENTS))


def spliced(rng, data, pieces=()):
    """The bytes with a stretch cut out, overwritten or repeated."""
    at = rng.randint(0, len(data))
    own = data[rng.randint(0, len(data)) :][: rng.choice([1, 9, 200])]
    piece = rng.choice(pieces) if pieces and rng.random() < 0.6 else None
    piece = piece or rng.choice([b"", b"\0", b"\xff" * 4, rng.randbytes(2), own, own * 30])
    return data[:at] + piece + data[at + rng.choice([0, 0, 1, len(piece), len(piece), len(data)]) :]


@contextlib.contextmanager
def trying(*inputs):
    """Name the input in a failure's report."""
    try:
        yield
    except BaseException as error:
        with contextlib.suppress(ValueError, RecursionError):
            error.add_note(f"The input was {inputs!a:.3000}")
        raise


def assert_clear(message, longest=400):
    """A refusal is a short sentence that is safe to print."""
    assert 0 < len(message) <= longest, message[:500]
    assert message.isprintable(), ascii(message)
    assert message.endswith("."), message
    # Python's own complaint about a huge number is a ValueError too.
    assert "set_int_max_str_digits" not in message
