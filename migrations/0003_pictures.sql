-- Maps' pictures and token art, each stored once for a server under a hash of it.
CREATE TABLE pictures (
    server INTEGER NOT NULL,
    id TEXT NOT NULL,
    at REAL NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (server, id)
);
