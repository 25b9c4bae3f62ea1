- id: cutidy
  name: cutidy
  description: Repair and optimize CUDA kernels in place.
  entry: cutidy --fix
  language: python
  files: \.cuh?$

- id: cutidy-check
  name: cutidy (check only)
  description: Report what cutidy would change in CUDA kernels.
  entry: cutidy
  language: python
  files: \.cuh?$
