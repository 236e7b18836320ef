"""SPICEY on the stage."""
