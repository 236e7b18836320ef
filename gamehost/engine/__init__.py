"""Both games as pure functions of a set-up and its moves. Standard library only."""
