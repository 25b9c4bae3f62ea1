// A file that calls the driver API is parsed against the toolkit.

#pragma once

#include <stdint.h>

#define CUDA_VERSION CUDART_VERSION
