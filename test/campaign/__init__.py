"""Hunts wrong rewrites: generates kernels, optimizes them and compares them in the harness."""
