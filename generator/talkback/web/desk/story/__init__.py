"""What the page asks about a story."""
