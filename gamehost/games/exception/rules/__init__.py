"""The rules of Exception!, as pure values."""
