"""Reads what ships beside the code: levels, art and translations. Private."""
