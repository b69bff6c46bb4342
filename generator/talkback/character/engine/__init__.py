"""The reference engine, which the differential test holds together with the BBC's."""
