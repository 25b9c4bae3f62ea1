"""Checks that a golden test needs each of the rules' safety conditions."""
