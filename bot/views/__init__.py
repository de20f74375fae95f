"""Results as messages: text, buttons, charts and the tracker. Nothing here knows Discord's library."""
