"""Throw-away Linux guests, for playing and for the tests."""
