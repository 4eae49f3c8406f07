"""Loads one submission and calls its functions. It judges nothing: `life grade` does."""
