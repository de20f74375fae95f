"""A stand-in for Discord on loopback, and the local table that `turnwright play` and the tests sit at."""
