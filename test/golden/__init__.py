"""The golden files under test/inputs and test/expected, as docs/testing.md describes them."""
