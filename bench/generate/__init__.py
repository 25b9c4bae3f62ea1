"""Scripts that make benchmark kernels with today's code generators."""
