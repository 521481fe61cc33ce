"""`gamenight print`."""


def print_kit() -> None:
    raise NotImplementedError
