// cutidy: -O1
// launch: grid=1 m=3
__global__ void hoisted(int *out, int n, int m) {
	const int t = threadIdx.x;
	for (int k = 0; k < m; ++k) {
		if (t < n) {
			out[t * 4 + k] =
				k + 1;
		}
	}
}
