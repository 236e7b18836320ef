"""Hosting SPICEY."""
