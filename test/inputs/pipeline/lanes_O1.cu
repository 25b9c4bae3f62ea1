// cutidy: -O1
// launch: grid=1 block=32
extern "C" __global__ void __launch_bounds__(32) crop(float* __restrict__ result, float* __restrict__ image) {
  int2 flat = make_int2(((((int)threadIdx.x) * 2))+(1*0), ((((int)threadIdx.x) * 2))+(1*1));
  int2 width = make_int2(12, 12);
  int2 row;
  row.x = (flat.x/width.x);
  row.y = (flat.y/width.y);
  int2 column;
  column.x = (flat.x%width.x);
  column.y = (flat.y%width.y);
  int2 pitch = make_int2(16, 16);
  int2 at;
  at.x = (row.x*pitch.x+column.x);
  at.y = (row.y*pitch.y+column.y);
  *(float2*)(result + (((int)threadIdx.x) * 2)) = make_float2(image[at.x],image[at.y]);
}
