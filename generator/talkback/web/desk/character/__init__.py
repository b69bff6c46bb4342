"""What the page asks about a character. Each other kind of draft has a package with the same requests."""
