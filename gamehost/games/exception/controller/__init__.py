"""The steps of Exception! as the room lives them, and what it sees at each."""
