"""Readers for what users type. All that makes up an ability is read by grammar/abilities.lark."""
