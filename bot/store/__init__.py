"""All SQL: the connection, migrations, transactions and backups."""
