"""What Exception! shows on the stage."""
