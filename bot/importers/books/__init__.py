"""What the readers of printed stat blocks share: their lines, and the sentences that say what an attack does."""
