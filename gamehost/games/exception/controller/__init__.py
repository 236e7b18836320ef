"""Hosting Exception!."""
