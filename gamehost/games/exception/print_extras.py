"""Exception! has no printed pages of its own."""

from gamehost.printing.extras.pages import PrintExtras

PRINT_EXTRAS = PrintExtras()
