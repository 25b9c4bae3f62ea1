// The functions that nvcc declares in every file. A name that is here has all
// of its overloads here, so a call resolves as it does against the toolkit.

#include "cutidy/Frontend/Declarations.h"

namespace cutidy {

constexpr llvm::StringLiteral Reals = "float,double";
constexpr llvm::StringLiteral Words = "int,unsigned";
constexpr llvm::StringLiteral Arithmetic =
    "int,unsigned,long,unsigned long,long long,unsigned long long,float,double";
constexpr llvm::StringLiteral Loadable =
    "char,signed char,short,int,long,long long,unsigned char,unsigned short,"
    "unsigned,unsigned long,unsigned long long,float,double,char2,char4,short2,"
    "short4,int2,int4,longlong2,uchar2,uchar4,ushort2,ushort4,uint2,uint4,"
    "ulonglong2,float2,float4,double2";

constexpr DeclarationFamily Families[] = {
    // Mathematics. The C library has the double forms, and C++ the float ones.
    {"inline $ @($)", UnaryMath, "float"},
    {"$ @($)", UnaryMath, "double"},
    {"inline $ @($, $)", BinaryMath, "float"},
    {"$ @($, $)", BinaryMath, "double"},
    {"inline $ @($, int)", "ldexp scalbn", "float"},
    {"$ @($, int)", "ldexp scalbn", "double"},
    {"inline $ @($, $, $)", "fma", "float"},
    {"$ @($, $, $)", "fma", "double"},
    {"inline void @($, $ *, $ *)", "sincos sincospi", "float"},
    {"void @($, $ *, $ *)", "sincos sincospi", "double"},
    {"template <class A, class B> decltype(A() + B() + 1.0) @(A, B)",
     BinaryMath},
    {"inline bool @($)", "isnan isinf isfinite signbit", Reals},
    {"float @(float)",
     "acosf acoshf asinf asinhf atanf atanhf cbrtf ceilf cosf coshf cospif "
     "erff erfcf erfcinvf erfcxf erfinvf expf exp10f exp2f expm1f fabsf floorf "
     "lgammaf logf log10f log1pf log2f logbf nearbyintf normcdff normcdfinvf "
     "rcbrtf rintf roundf rsqrtf sinf sinhf sinpif sqrtf tanf tanhf tgammaf "
     "truncf"},
    {"float @(float, float)",
     "atan2f copysignf fdimf fdividef fmaxf fminf fmodf hypotf nextafterf powf "
     "remainderf"},
    {"float @(float, float, float)", "fmaf"},
    {"float @(float, int)", "ldexpf scalbnf"},
    {"void @(float, float *, float *)", "sincosf sincospif"},
    {"long @(float)", "lrintf lroundf"},
    {"long long @(float)", "llrintf llroundf"},
    {"int @(int)", "abs"},
    {"inline $ @($)", "abs", "long,long long,float,double"},
    {"long @(long)", "labs"},
    {"long long @(long long)", "llabs"},

    // min and max mix signedness and precision, but not integer widths.
    {"int @(int, int)", "min max"},
    {"inline $ @($, $)", "min max",
     "unsigned,long,unsigned long,long long,unsigned long long,float,double"},
    {"inline unsigned $ @($, unsigned $)", "min max", "int,long,long long"},
    {"inline unsigned $ @(unsigned $, $)", "min max", "int,long,long long"},
    {"inline double @(float, double)", "min max"},
    {"inline double @(double, float)", "min max"},
    {"$ @($, $)", "umin umax", "unsigned"},
    {"$ @($, $)", "llmin llmax", "long long"},
    {"$ @($, $)", "ullmin ullmax", "unsigned long long"},

    // Floating-point intrinsics.
    {"float @(float)",
     "__cosf __exp10f __expf __log10f __log2f __logf __sinf __tanf __saturatef "
     "__frcp_rn __frcp_rz __frsqrt_rn __fsqrt_rn __fsqrt_rz"},
    {"float @(float, float)",
     "__powf __fdividef __fadd_rn __fadd_rz __fadd_ru __fadd_rd __fsub_rn "
     "__fsub_rz __fmul_rn __fmul_rz __fmul_ru __fmul_rd __fdiv_rn __fdiv_rz"},
    {"float @(float, float, float)", "__fmaf_rn __fmaf_rz __fmaf_ru __fmaf_rd"},
    {"void @(float, float *, float *)", "__sincosf"},
    {"double @(double)", "__drcp_rn __dsqrt_rn"},
    {"double @(double, double)", "__dadd_rn __dsub_rn __dmul_rn __ddiv_rn"},
    {"double @(double, double, double)", "__fma_rn"},
    {"int @(float)", "__float_as_int __float2int_rn __float2int_rz "
                     "__float2int_ru __float2int_rd"},
    {"unsigned @(float)", "__float_as_uint __float2uint_rn __float2uint_rz"},
    {"float @(int)", "__int_as_float __int2float_rn __int2float_rz"},
    {"float @(unsigned)", "__uint_as_float __uint2float_rn __uint2float_ru"},
    {"long long @(double)", "__double_as_longlong"},
    {"double @(long long)", "__longlong_as_double"},

    // Integer intrinsics.
    {"int @(int)", "__clz __ffs"},
    {"int @(long long)", "__clzll __ffsll"},
    {"int @(unsigned)", "__popc"},
    {"int @(unsigned long long)", "__popcll"},
    {"$ @($)", "__brev", "unsigned"},
    {"$ @($)", "__brevll", "unsigned long long"},
    {"$ @($, $)", "__mul24 __mulhi __hadd __rhadd", "int"},
    {"$ @($, $)", "__umul24 __umulhi __uhadd __urhadd", "unsigned"},
    {"$ @($, $)", "__mul64hi", "long long"},
    {"$ @($, $)", "__umul64hi", "unsigned long long"},
    {"$ @($, $, $)", "__byte_perm __usad", "unsigned"},
    {"inline $ @($, $, $)",
     "__funnelshift_l __funnelshift_lc __funnelshift_r __funnelshift_rc",
     "unsigned"},
    {"$ @($, $)",
     "__vadd2 __vadd4 __vaddss2 __vaddss4 __vaddus2 __vaddus4 __vsub2 __vsub4 "
     "__vsubss2 __vsubss4 __vsubus2 __vsubus4 __vmaxs2 __vmaxs4 __vmaxu2 "
     "__vmaxu4 __vmins2 __vmins4 __vminu2 __vminu4",
     "unsigned"},
    {"inline $ @($, $, $)", "__dp4a", Words},
    {"inline int @(char4, char4, int)", "__dp4a"},
    {"inline unsigned @(uchar4, uchar4, unsigned)", "__dp4a"},

    // Memory.
    {"inline $ @(const $ *)", "__ldg __ldca __ldcg __ldcs __ldcv __ldlu",
     Loadable},
    {"inline void @($ *, $)", "__stwb __stcg __stcs __stwt", Loadable},
    {"inline size_t @(const void *)",
     "__cvta_generic_to_shared __cvta_generic_to_global"},
    {"inline $ @($ *, $)", "atomicAdd atomicAdd_block atomicAdd_system",
     "int,unsigned,unsigned long long,float,double,float2,float4"},
    {"inline $ @($ *, $)", "atomicExch",
     "int,unsigned,unsigned long long,float"},
    {"inline $ @($ *, $)", "atomicSub", Words},
    {"inline $ @($ *, $)", "atomicInc atomicDec", "unsigned"},
    {"inline $ @($ *, $)", "atomicMin atomicMax atomicAnd atomicOr atomicXor",
     "int,unsigned,long long,unsigned long long"},
    {"inline $ @($ *, $, $)", "atomicCAS",
     "int,unsigned,unsigned long long,unsigned short"},

    // Synchronization. Clang itself declares __syncthreads.
    {"void @()",
     "__threadfence __threadfence_block __threadfence_system __trap"},
    {"int @(int)", "__syncthreads_and __syncthreads_or __syncthreads_count"},
    {"inline void @(unsigned = 0xffffffff)", "__syncwarp"},
    {"inline void @(unsigned)", "__nanosleep"},
    {"inline unsigned @()", "__activemask"},
    {"inline int @(unsigned, int)", "__all_sync __any_sync __uni_sync"},
    {"inline unsigned @(unsigned, int)", "__ballot_sync"},
    {"inline unsigned @(unsigned, $)", "__match_any_sync", Arithmetic},
    {"inline $ @(unsigned, $, int, int = 32)", "__shfl_sync __shfl_xor_sync",
     Arithmetic},
    {"inline $ @(unsigned, $, unsigned, int = 32)",
     "__shfl_up_sync __shfl_down_sync", Arithmetic},
    {"inline $ @(unsigned, $)",
     "__reduce_add_sync __reduce_min_sync __reduce_max_sync", Words},
    {"inline $ @(unsigned, $)",
     "__reduce_and_sync __reduce_or_sync __reduce_xor_sync", "unsigned"},

    {"long long @()", "clock64"},
};

llvm::ArrayRef<DeclarationFamily> deviceFunctions() { return Families; }

} // namespace cutidy
