// Loads a library of instrumented kernels, runs each launch that standard input
// describes, and prints its outcome as a line of JSON. runner.py is the other
// end of both.

#include "Block.h"
#include "Launch.h"
#include "Memory.h"
#include <dlfcn.h>
#include <iostream>
#include <utility>

static std::istream &operator>>(std::istream &In, uint3 &Dim) {
  return In >> Dim.x >> Dim.y >> Dim.z;
}

namespace harness {

Launch Current;

int64_t harnessIntegerArgument(int Index) {
  return Current.Arguments[Index].Integer;
}

double harnessRealArgument(int Index) { return Current.Arguments[Index].Real; }

static bool readLaunch(std::istream &In) {
  Current = {};
  size_t Blocks = 0, Arguments = 0;
  In >> Current.Entry >> Current.Grid >> Current.Block >> Current.StepsLeft >>
      Current.Misaligned >> Current.EdgeData >> Current.MildPoison >>
      Current.ListChanges >> Blocks >> Arguments;
  Current.Blocks.resize(Blocks);
  for (uint3 &Block : Current.Blocks)
    In >> Block;
  Current.Arguments.resize(Arguments);
  for (Argument &A : Current.Arguments)
    In >> A.Integer >> A.Real >> A.Owner >> A.Offset >> A.Count;
  return bool(In);
}

static void runLaunch(void (*Entry)(), std::ostream &Out) {
  gridDim = Current.Grid;
  blockDim = Current.Block;
  resetMemory();
  for (uint3 Block : Current.Blocks) {
    blockIdx = Block;
    resetSharedMemory();
    if (const char *Fault = runBlock(Entry)) {
      Out << R"({"fault":")" << Fault << "\"}\n";
      return;
    }
  }
  Out << R"({"warp_operations":)" << Current.WarpOperations
      << R"(,"ordered_accesses":)" << Current.OrderedAccesses
      << R"(,"stores_overlap":)" << std::boolalpha << Current.StoresOverlap
      << R"(,"meetings":{)";
  const char *Separator = "";
  for (const auto &[Threads, Count] : Current.Meetings)
    Out << std::exchange(Separator, ",") << '"' << Threads << "\":" << Count;
  Out << R"(},"memory":)";
  printMemory(Out);
  Out << "}\n";
}

} // namespace harness

int main(int Count, char **Arguments) {
  if (Count != 2) {
    std::cerr << "usage: harness-runner LIBRARY < LAUNCHES\n";
    return 2;
  }
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  void *Library = dlopen(Arguments[1], RTLD_NOW);
  while (Library && harness::readLaunch(std::cin)) {
    void *Entry = dlsym(Library, harness::Current.Entry.c_str());
    if (!Entry)
      break;
    harness::runLaunch(reinterpret_cast<void (*)()>(Entry), std::cout);
  }
  if (const char *Error = dlerror()) {
    std::cerr << Error << '\n';
    return 2;
  }
}
