// The prelude has what device code commonly uses of this header.
