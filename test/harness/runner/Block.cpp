#include "Block.h"
#include "Launch.h"
#include <algorithm>
#include <csetjmp>
#include <deque>
#include <memory>
#include <span>
#include <ucontext.h>
#include <utility>

namespace harness {

uint3 threadIdx, blockIdx, blockDim, gridDim;

namespace {

constexpr unsigned WarpSize = 32;
constexpr size_t StackSize = 512 << 10;
constexpr uint64_t InactiveLaneBits = 0xffdeadffffdeadff;

enum class State : uint8_t {
  Ready,
  Done,
  AtBarrier,
  AtSyncWarp,
  AtShuffle,
  AtBallot,
  AtActiveMask,
};

/// A thread's stack. It is set up once, since `swapcontext` makes system calls.
struct Fiber {
  std::unique_ptr<char[]> Stack{new char[StackSize]};
  jmp_buf Start, Resume;
  void *BottomFrame = nullptr;
};

struct Thread {
  Fiber *Runs = nullptr;
  uint16_t Number = 0;
  bool Started = false;
  State Is = State::Ready;
  /// The chain of calls that led to where it waits.
  uint64_t Site = 0;
  unsigned Mask = 0;
  int SourceLane = 0;
  uint64_t Offered = 0, Received = 0;
  uint64_t WarpOperations = 0, OrderedAccesses = 0;
};

std::deque<Fiber> Fibers;
std::vector<Thread> Threads;
Thread *Running;
jmp_buf Scheduler;
void (*Kernel)();
const char *Fault;
uint32_t Phase, FirstPhaseOfBlock;
uint16_t WarpPhases[1024 / WarpSize];

[[noreturn]] void fiberMain() {
  Fibers.back().BottomFrame = __builtin_frame_address(0);
  if (_setjmp(Fibers.back().Start)) {
    Kernel();
    Running->Is = State::Done;
  }
  _longjmp(Scheduler, 1);
}

void addFiber() {
  ucontext_t Context;
  getcontext(&Context);
  Context.uc_stack.ss_sp = Fibers.emplace_back().Stack.get();
  Context.uc_stack.ss_size = StackSize;
  makecontext(&Context, fiberMain, 0);
  if (!_setjmp(Scheduler))
    setcontext(&Context);
}

void resume(Thread &T) {
  Running = &T;
  threadIdx = {T.Number % blockDim.x, T.Number / blockDim.x % blockDim.y,
               T.Number / blockDim.x / blockDim.y};
  if (!_setjmp(Scheduler))
    _longjmp(std::exchange(T.Started, true) ? T.Runs->Resume : T.Runs->Start,
             1);
}

[[gnu::noinline]] uint64_t wait(State Where, unsigned Mask, uint64_t Offered) {
  Running->Is = Where;
  Running->Mask = Mask;
  Running->Offered = Offered;
  Running->Site = 0;
  // A frame starts with its caller's frame and its return address.
  for (auto *Frame = static_cast<uintptr_t *>(__builtin_frame_address(0));
       Frame != Running->Runs->BottomFrame;
       Frame = reinterpret_cast<uintptr_t *>(Frame[0]))
    Running->Site = mix(Running->Site, Frame[1]);
  if (!_setjmp(Running->Runs->Resume))
    _longjmp(Scheduler, 1);
  return Running->Received;
}

uint64_t waitForWarp(State Where, unsigned Mask, uint64_t Offered) {
  if (!(Mask >> Running->Number % WarpSize & 1))
    harnessFault("a lane missing from its own mask");
  return wait(Where, Mask, Offered);
}

uint64_t blockDigest() { return mix(mix(blockIdx.x, blockIdx.y), blockIdx.z); }

void recordMeeting(int Count, uint64_t Members) {
  ++Current.Meetings[std::to_string(Count) + " threads, set " +
                     std::to_string(mix(blockDigest(), Members))];
}

template <class Predicate>
unsigned lanesWhere(std::span<Thread> Warp, Predicate Holds) {
  unsigned Lanes = 0;
  for (unsigned Lane = 0; Lane < Warp.size(); ++Lane)
    Lanes |= unsigned(Holds(Warp[Lane])) << Lane;
  return Lanes;
}

/// Completes the warp operation at which `First` waits, if all have come.
bool releaseLanes(std::span<Thread> Warp, const Thread First) {
  unsigned Met = lanesWhere(Warp, [&](const Thread &T) {
    return T.Is == First.Is && T.Mask == First.Mask &&
           (T.Is != State::AtActiveMask || T.Site == First.Site);
  });
  unsigned Live =
      lanesWhere(Warp, [](const Thread &T) { return T.Is != State::Done; });
  if (Live & First.Mask & ~Met)
    return false;

  unsigned Votes =
      Met & lanesWhere(Warp, [](const Thread &T) { return T.Offered != 0; });
  for (unsigned Lane = 0; Lane < Warp.size(); ++Lane) {
    if (!(Met >> Lane & 1))
      continue;
    Thread &T = Warp[Lane];
    T.Is = State::Ready;
    T.Received = Votes;
    if (First.Is == State::AtShuffle)
      T.Received = Met >> T.SourceLane & 1 ? Warp[T.SourceLane].Offered
                                           : InactiveLaneBits;
    if (First.Is != State::AtSyncWarp)
      T.WarpOperations = mix(mix(T.WarpOperations, Met), uint64_t(First.Is));
  }
  if (First.Is == State::AtSyncWarp) {
    ++WarpPhases[First.Number / WarpSize];
    recordMeeting(__builtin_popcount(Met), mix(First.Number / WarpSize, Met));
  }
  return true;
}

bool releaseWarps() {
  bool Released = false;
  for (const Thread &T : Threads)
    if (T.Is > State::AtBarrier) {
      size_t Begin = T.Number / WarpSize * WarpSize;
      size_t Size = std::min<size_t>(WarpSize, Threads.size() - Begin);
      Released |= releaseLanes({&Threads[Begin], Size}, T);
    }
  return Released;
}

/// As on the hardware, a barrier does not wait for threads that have ended.
bool releaseBarrier(const Thread &First) {
  int Count = 0, Votes = 0;
  uint64_t Members = 0;
  for (const Thread &T : Threads) {
    if (T.Is == State::Done)
      continue;
    if (T.Is != State::AtBarrier || T.Site != First.Site)
      return false;
    ++Count;
    Votes += T.Offered;
    Members = mix(Members, T.Number);
  }
  for (Thread &T : Threads)
    if (T.Is != State::Done) {
      T.Is = State::Ready;
      T.Received = Votes;
    }
  ++Phase;
  recordMeeting(Count, Members);
  return true;
}

} // namespace

const char *runBlock(void (*Entry)()) {
  Kernel = Entry;
  Fault = nullptr;
  FirstPhaseOfBlock = ++Phase;
  std::ranges::fill(WarpPhases, 0);
  Threads.clear();
  for (unsigned I = 0; I < blockDim.x * blockDim.y * blockDim.z; ++I) {
    if (I == Fibers.size())
      addFiber();
    Threads.push_back({.Runs = &Fibers[I], .Number = uint16_t(I)});
  }

  while (true) {
    for (Thread &T : Threads)
      if (T.Is == State::Ready && !Fault)
        resume(T);
    if (Fault)
      return Fault;
    auto Waiting = std::ranges::find_if(
        Threads, [](const Thread &T) { return T.Is != State::Done; });
    if (Waiting == Threads.end())
      break;
    if (!releaseWarps() && !releaseBarrier(*Waiting))
      return "divergent barrier";
  }
  for (const Thread &T : Threads) {
    uint64_t Who = mix(blockDigest(), T.Number);
    Current.WarpOperations += mix(Who, T.WarpOperations);
    Current.OrderedAccesses += mix(Who, T.OrderedAccesses);
  }
  return nullptr;
}

Moment now() {
  return {Phase, WarpPhases[Running->Number / WarpSize], Running->Number};
}

bool isConcurrent(Moment Earlier) {
  if (Earlier.Phase < FirstPhaseOfBlock)
    return Earlier.Phase != 0;
  Moment Now = now();
  if (Earlier.Phase < Now.Phase || Earlier.Thread == Now.Thread)
    return false;
  return Earlier.Thread / WarpSize != Now.Thread / WarpSize ||
         Earlier.WarpPhase == Now.WarpPhase;
}

void recordOrderedAccess(uint64_t Digest) {
  Running->OrderedAccesses = mix(Running->OrderedAccesses, Digest);
}

void harnessFault(const char *Reason) {
  Fault = Reason;
  _longjmp(Scheduler, 1);
}

void harnessStep() {
  if (--Current.StepsLeft < 0)
    harnessFault("too many steps");
}

int harnessSyncThreads(bool Vote) { return wait(State::AtBarrier, 0, Vote); }

void harnessSyncWarp(unsigned Mask) { waitForWarp(State::AtSyncWarp, Mask, 0); }

uint64_t harnessShuffle(unsigned Mask, uint64_t Bits, int SourceLane) {
  Running->SourceLane = SourceLane;
  return waitForWarp(State::AtShuffle, Mask, Bits);
}

unsigned harnessBallot(unsigned Mask, bool Vote) {
  return waitForWarp(State::AtBallot, Mask, Vote);
}

unsigned harnessActiveMask() { return wait(State::AtActiveMask, 0, true); }

} // namespace harness

// The entry points of UBSan's minimal runtime.
// NOLINTBEGIN(readability-identifier-naming)
#define UBSAN_HANDLER(Check, Reason)                                           \
  extern "C" void __ubsan_handle_##Check() { harness::harnessFault(Reason); }
UBSAN_HANDLER(add_overflow_minimal_abort, "signed overflow")
UBSAN_HANDLER(sub_overflow_minimal_abort, "signed overflow")
UBSAN_HANDLER(mul_overflow_minimal_abort, "signed overflow")
UBSAN_HANDLER(negate_overflow_minimal_abort, "signed overflow")
UBSAN_HANDLER(divrem_overflow_minimal_abort, "division by zero or overflow")
UBSAN_HANDLER(shift_out_of_bounds_minimal_abort, "shift out of range")
UBSAN_HANDLER(out_of_bounds_minimal_abort, "out-of-bounds access")
UBSAN_HANDLER(pointer_overflow_minimal_abort, "pointer overflow")
UBSAN_HANDLER(invalid_builtin_minimal_abort, "false assumption or bad builtin")
UBSAN_HANDLER(builtin_unreachable_minimal, "unreachable code")
UBSAN_HANDLER(missing_return_minimal, "missing return")
// NOLINTEND(readability-identifier-naming)
