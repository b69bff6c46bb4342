"""What is probably wrong with a story that has no errors, and the ways to its ends."""
