class StoreError(Exception):
    """The database could not be used. The message is fit to show to whoever runs the server."""


class Damaged(StoreError):
    """The part of the database that holds this table is damaged, so trying again will not help."""

    def __init__(self, code: str) -> None:
        super().__init__("Its part of the database is damaged. `gamenight backup` saves the other tables.")
        self.code = code


class InUse(StoreError):
    """Another gamenight has this SQLite file."""


class Conflict(Exception):
    """This table already has a change with this number."""
