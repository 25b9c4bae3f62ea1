// A Clang plugin that sends a kernel's memory accesses and loop trips through
// the runner (see device/hooks.h).
//
// Arrays and shared variables get addresses that the runner makes up, far apart
// from each other, so that any access outside one is seen, however the pointer
// was derived.

#include "device/hooks.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"

using namespace llvm;
using harness::Space;

namespace {

bool holdsArray(Type *T) {
  return T->isArrayTy() || any_of(T->subtypes(), holdsArray);
}

Type *firstScalar(Type *T) {
  return T->subtypes().empty() ? T : firstScalar(T->subtypes().front());
}

/// Whether `Pointer` plainly names a scalar of the thread's own, a built-in
/// variable or a constant.
bool isPrivate(Value *Pointer) {
  Value *Base = Pointer->stripInBoundsConstantOffsets();
  return isa<AllocaInst, GlobalVariable>(Base);
}

class Instrumenter {
public:
  explicit Instrumenter(Module &M) : M(M), B(M.getContext()) {}

  void run() {
    for (GlobalVariable &Global : M.globals())
      if (Global.isThreadLocal())
        relocateShared(Global);
      else if (!Global.isConstant() && !Global.isDeclaration() &&
               !Global.hasAppendingLinkage())
        relocateDevice(Global);
    for (Function &F : M)
      if (!F.empty()) {
        relocateLocalArrays(F);
        redirectAccesses(F);
        countLoopTrips(F);
      }
  }

private:
  Value *callHook(StringRef Name, Type *Result, ArrayRef<Value *> Arguments) {
    auto Types =
        map_to_vector(Arguments, [](Value *V) { return V->getType(); });
    return B.CreateCall(
        M.getOrInsertFunction(Name, FunctionType::get(Result, Types, false)),
        Arguments);
  }

  uint64_t sizeOf(Type *T) { return M.getDataLayout().getTypeAllocSize(T); }

  Value *relocated(Value *Storage, Type *T, Space Where) {
    return callHook("harnessVariable", B.getPtrTy(),
                    {Storage, B.getInt64(sizeOf(T)),
                     B.getInt64(sizeOf(firstScalar(T))),
                     B.getInt64(uint64_t(Where))});
  }

  /// cuda_runtime.h spells `__shared__` as `thread_local`, and has `__align__`
  /// leave an annotation, since the host aligns every large array anyway.
  void relocateShared(GlobalVariable &Shared) {
    Type *T = Shared.getValueType();
    Type *Element = T;
    while (Element->isArrayTy())
      Element = Element->getArrayElementType();
    bool Plain = !Element->isStructTy() &&
                 none_of(Shared.users(), IsaPred<ConstantStruct>);
    Value *Storage = &Shared;
    if (Shared.isDeclaration()) {
      Storage = ConstantPointerNull::get(B.getPtrTy());
      Plain = false;
    }
    for (User *Reader : to_vector(Shared.users()))
      if (auto *Address = dyn_cast<IntrinsicInst>(Reader)) {
        B.SetInsertPoint(Address);
        Address->replaceAllUsesWith(
            relocated(Storage, T, Plain ? Space::PlainShared : Space::Shared));
        Address->eraseFromParent();
      }
    Shared.setThreadLocal(false);
  }

  void relocateDevice(GlobalVariable &Global) {
    convertUsersOfConstantsToInstructions({&Global});
    for (User *Reader : to_vector(Global.users()))
      if (auto *I = dyn_cast<Instruction>(Reader)) {
        B.SetInsertPointPastAllocas(I->getFunction());
        I->replaceUsesOfWith(
            &Global, relocated(&Global, Global.getValueType(), Space::Device));
      }
  }

  void relocateLocalArrays(Function &F) {
    for (Instruction &I : F.getEntryBlock())
      if (auto *Local = dyn_cast<AllocaInst>(&I);
          Local && holdsArray(Local->getAllocatedType())) {
        B.SetInsertPoint(Local->getNextNode());
        Value *Moved =
            relocated(Local, Local->getAllocatedType(), Space::Local);
        Local->replaceUsesWithIf(Moved,
                                 [&](Use &U) { return U.getUser() != Moved; });
      }
  }

  void copy(Value *To, Value *From, Value *Size, uint64_t ToAlign,
            uint64_t FromAlign, bool Volatile) {
    callHook("harnessCopy", B.getVoidTy(),
             {To, From, Size, B.getInt64(ToAlign), B.getInt64(FromAlign),
              B.getInt64(Volatile)});
  }

  void redirectAccesses(Function &F) {
    auto Original = to_vector(make_pointer_range(instructions(F)));
    B.SetInsertPoint(F.getEntryBlock().begin());
    AllocaInst *Scratch = B.CreateAlloca(B.getInt128Ty());
    Scratch->setAlignment(Align(16));

    for (Instruction *I : Original) {
      B.SetInsertPoint(I);
      if (Value *Pointer = getLoadStorePointerOperand(I)) {
        if (isPrivate(Pointer))
          continue;
        uint64_t Size = sizeOf(getLoadStoreType(I));
        uint64_t Needed = std::min(Size, getLoadStoreAlignment(I).value());
        if (isa<LoadInst>(I)) {
          copy(Scratch, Pointer, B.getInt64(Size), 1, Needed, I->isVolatile());
          I->setOperand(LoadInst::getPointerOperandIndex(), Scratch);
        } else {
          I->setOperand(StoreInst::getPointerOperandIndex(), Scratch);
          B.SetInsertPoint(I->getNextNode());
          copy(Pointer, Scratch, B.getInt64(Size), Needed, 1, I->isVolatile());
        }
        setLoadStoreAlignment(I, Scratch->getAlign());
      } else if (auto *Init = dyn_cast<MemIntrinsic>(I);
                 Init && Init->hasMetadata(LLVMContext::MD_annotation) &&
                 !isPrivate(Init->getRawDest())) {
        // The annotation marks the work of -ftrivial-auto-var-init.
        callHook("harnessPoison", B.getVoidTy(),
                 {Init->getRawDest(), Init->getLength()});
        Init->eraseFromParent();
      } else if (auto *Copy = dyn_cast<MemTransferInst>(I)) {
        if (isPrivate(Copy->getRawDest()) && isPrivate(Copy->getRawSource()))
          continue;
        copy(Copy->getRawDest(), Copy->getRawSource(), Copy->getLength(),
             Copy->getDestAlign().valueOrOne().value(),
             Copy->getSourceAlign().valueOrOne().value(), Copy->isVolatile());
        Copy->eraseFromParent();
      } else if (auto *Fill = dyn_cast<MemSetInst>(I);
                 Fill && !isPrivate(Fill->getRawDest())) {
        callHook("harnessFill", B.getVoidTy(),
                 {Fill->getRawDest(),
                  B.CreateZExt(Fill->getValue(), B.getInt64Ty()),
                  Fill->getLength()});
        Fill->eraseFromParent();
      }
    }
  }

  /// Every cycle has a branch to a block that is laid out no later.
  void countLoopTrips(Function &F) {
    SmallPtrSet<BasicBlock *, 32> Seen;
    for (BasicBlock &Block : F) {
      Seen.insert(&Block);
      if (any_of(successors(&Block),
                 [&](BasicBlock *Next) { return Seen.contains(Next); })) {
        B.SetInsertPoint(Block.getTerminator());
        callHook("harnessStep", B.getVoidTy(), {});
      }
    }
  }

  Module &M;
  IRBuilder<> B;
};

struct InstrumentPass : PassInfoMixin<InstrumentPass> {
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    Instrumenter(M).run();
    return PreservedAnalyses::none();
  }
};

} // namespace

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "harness", "1", [](PassBuilder &Builder) {
            Builder.registerOptimizerLastEPCallback(
                [](ModulePassManager &Passes, auto...) {
                  Passes.addPass(InstrumentPass());
                });
          }};
}
