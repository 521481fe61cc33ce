"""The current schema. Every change to it needs a migration, and a test holds the two together."""

import sqlalchemy as sa

metadata = sa.MetaData()

changes = sa.Table(
    "changes",
    metadata,
    sa.Column("table_code", sa.String(16), primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("unix_ms", sa.BigInteger, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    # The list of tables, which can be walked without reading their games.
    sa.Index(
        "first_changes", "table_code", sqlite_where=sa.text("seq = 1"), postgresql_where=sa.text("seq = 1")
    ),
    sqlite_with_rowid=False,
)

# These two hold only what is true just now, for servers that share PostgreSQL. A backup leaves them out.
servers = sa.Table(
    "servers",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("seen_at", sa.DateTime(timezone=True), nullable=False),
)

notes = sa.Table(
    "notes",
    metadata,
    sa.Column("table_code", sa.String(16), primary_key=True),
    sa.Column("server", sa.String(32), sa.ForeignKey("servers.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("posted_at", sa.DateTime(timezone=True), nullable=False),
    sa.Column("body", sa.Text, nullable=False),
)
