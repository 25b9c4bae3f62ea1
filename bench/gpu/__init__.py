"""The half of the kernel benchmark that needs a GPU."""
