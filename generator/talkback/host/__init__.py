"""Files, text and errors on the computer that runs the tools."""
