"""Splash Party on screen."""
