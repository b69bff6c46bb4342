"""A character's two files: TOML on the host, and bytes on the BBC."""
