"""What shared code knows of a game, and the list in which it finds them. No Qt."""
