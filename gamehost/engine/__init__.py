"""What any game's rules are made of: state, moves, chance and the move log. No libraries."""
