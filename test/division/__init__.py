"""The helpers for division that rewritten code calls."""
