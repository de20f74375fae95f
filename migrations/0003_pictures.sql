-- Maps' pictures and token art, each stored once for a server under a hash of it.
-- A row of `records` or `steps` lists those that it names in `blocks`, beside its stat blocks.
CREATE TABLE pictures (
    server INTEGER NOT NULL,
    id TEXT NOT NULL,
    at REAL NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (server, id)
);
