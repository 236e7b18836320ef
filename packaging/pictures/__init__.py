"""What `make_pictures.py` builds each language's table of pictures from."""
