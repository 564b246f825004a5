"""What belongs to the host, and to no player or server."""

from sqlalchemy import Column, Table, Text

from storage.schema.columns import metadata, required

secrets = Table("secrets", metadata, Column("name", Text, primary_key=True), required("value", Text))
