// The prelude has the device side. A file that calls the runtime API is parsed
// against the toolkit.
