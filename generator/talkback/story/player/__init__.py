"""The reference player: from the same seed and lines it gives what the BBC's player gives."""
