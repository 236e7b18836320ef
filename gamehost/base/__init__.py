"""What every layer uses: paths, safe writing, translation and the errors that users see."""
