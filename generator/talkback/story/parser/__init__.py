"""From a story's files to nested lines, each with the tree of what follows its first word."""
