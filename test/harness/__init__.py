"""Runs a kernel before and after a rewrite on the CPU, and compares what the two did.

It shares no code with the optimizer. docs/testing.md says what is compared.
"""
