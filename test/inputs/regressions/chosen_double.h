typedef double Scalar;
