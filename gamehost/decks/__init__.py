"""Decks: the model, the file format and its checks. No Qt."""
