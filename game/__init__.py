"""Splash & Co. A module with a leading underscore anywhere in its path is private."""
