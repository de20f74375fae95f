"""The engine that every game plugs into: creatures, turn order, effects, and the default rules."""
