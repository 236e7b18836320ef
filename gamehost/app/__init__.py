"""Puts the parts together: start-up, the single instance, the crash handler and the demo."""
