"""The rules of Exception!, as pure values."""

NAME = "exception"
TITLE = "Exception!"
PLAYER_COUNTS = range(4, 9)
