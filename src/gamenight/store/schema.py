"""The current schema. Every change to it needs a migration, and a test holds the two together."""

import sqlalchemy as sa

REVISION = "0001"

metadata = sa.MetaData()

changes = sa.Table(
    "changes",
    metadata,
    sa.Column("table_code", sa.String(16), primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("unix_ms", sa.BigInteger, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)
