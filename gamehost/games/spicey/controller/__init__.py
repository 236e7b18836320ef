"""The steps of SPICEY as the room lives them, and what it sees at each."""
