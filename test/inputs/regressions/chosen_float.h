typedef float Scalar;
