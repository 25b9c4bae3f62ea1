// cutidy: -O1
// launch: grid=1 m=3
__global__ void hoisted(int *out, int n, int m)
{
    const int t = threadIdx.x;
    if (t < n)
    {
        for (int k = 0; k < m; ++k)
        {
            out[t * 4 + k] = k;
        }
    }
    else
    {
        out[t * 4] = -1;
    }
}
