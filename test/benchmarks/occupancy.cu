// Reads lines of threads, registers and shared bytes, and prints how many
// blocks the toolkit's calculator fits on an H100's multiprocessor.

#include <cuda_occupancy.h>
#include <iostream>

int main() {
  cudaOccDeviceProp Device;
  Device.computeMajor = 9;
  Device.maxThreadsPerBlock = 1024;
  Device.maxThreadsPerMultiprocessor = 2048;
  Device.regsPerBlock = Device.regsPerMultiprocessor = 65536;
  Device.warpSize = 32;
  Device.sharedMemPerBlock = 48 * 1024;
  Device.sharedMemPerBlockOptin = 227 * 1024;
  Device.sharedMemPerMultiprocessor = 228 * 1024;
  Device.reservedSharedMemPerBlock = 1024;
  Device.numSms = 132;

  cudaOccFuncAttributes Kernel;
  Kernel.maxThreadsPerBlock = 1024;
  const cudaOccDeviceState State;
  int Threads = 0;
  while (std::cin >> Threads >> Kernel.numRegs >> Kernel.sharedSizeBytes) {
    cudaOccResult Result;
    if (cudaOccMaxActiveBlocksPerMultiprocessor(&Result, &Device, &Kernel,
                                                &State, Threads, 0))
      return 1;
    std::cout << Result.activeBlocksPerMultiprocessor << '\n';
  }
}
