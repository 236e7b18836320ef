"""The rules of SPICEY, as pure values."""
