class StoreError(Exception):
    """The database could not be used. The message is fit to show to whoever runs the server."""


class Conflict(Exception):
    """This table already has a change with this number."""
