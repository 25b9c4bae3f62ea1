// The functions of cuda_fp16.h and cuda_bf16.h. The table has every name that
// the two share, since a generator's own helper may clash with any of them.

#include "cutidy/Frontend/Declarations.h"

namespace cutidy {

constexpr DeclarationFamily Families[] = {
    // Conversions.
    {"inline $ @(double)", "__double2%"},
    {"inline $ @(float)",
     "__float2% __float2%_rn __float2%_rz __float2%_rd __float2%_ru"},
    {"inline $ @(int)", "__int2%_rn __int2%_rz __int2%_rd __int2%_ru"},
    {"inline $ @(unsigned)", "__uint2%_rn __uint2%_rz __uint2%_rd __uint2%_ru"},
    {"inline $ @(short)",
     "__short2%_rn __short2%_rz __short2%_rd __short2%_ru __short_as_%"},
    {"inline $ @(unsigned short)",
     "__ushort2%_rn __ushort2%_rz __ushort2%_rd __ushort2%_ru __ushort_as_%"},
    {"inline $ @(long long)", "__ll2%_rn __ll2%_rz __ll2%_rd __ll2%_ru"},
    {"inline $ @(unsigned long long)",
     "__ull2%_rn __ull2%_rz __ull2%_rd __ull2%_ru"},
    {"inline float @($)", "__%2float"},
    {"inline signed char @($)", "__%2char_rz"},
    {"inline unsigned char @($)", "__%2uchar_rz"},
    {"inline int @($)", "__%2int_rn __%2int_rz __%2int_rd __%2int_ru __hisinf"},
    {"inline unsigned @($)", "__%2uint_rn __%2uint_rz __%2uint_rd __%2uint_ru"},
    {"inline short @($)",
     "__%2short_rn __%2short_rz __%2short_rd __%2short_ru __%_as_short"},
    {"inline unsigned short @($)",
     "__%2ushort_rn __%2ushort_rz __%2ushort_rd __%2ushort_ru __%_as_ushort"},
    {"inline long long @($)", "__%2ll_rn __%2ll_rz __%2ll_rd __%2ll_ru"},
    {"inline unsigned long long @($)",
     "__%2ull_rn __%2ull_rz __%2ull_rd __%2ull_ru"},

    // Packing and unpacking pairs.
    {"inline $2 @(float)", "__float2%2_rn"},
    {"inline $2 @(float, float)", "__floats2%2_rn"},
    {"inline $2 @(float2)", "__float22%2_rn"},
    {"inline $2 @($)", "__%2%2"},
    {"inline $2 @($, $)", "make_%2 __halves2%2"},
    {"inline $2 @($2)", "__lowhigh2highlow __low2%2 __high2%2"},
    {"inline $2 @($2, $2)", "__lows2%2 __highs2%2"},
    {"inline $ @($2)", "__low2% __high2%"},
    {"inline float @($2)", "__low2float __high2float"},
    {"inline float2 @($2)", "__%22float2"},

    // Arithmetic and comparison.
    {"inline $ @($)", "__habs __hneg"},
    {"inline $2 @($2)", "__habs2 __hneg2 __hisnan2"},
    {"inline $ @($, $)",
     "__hadd __hsub __hmul __hdiv __hadd_rn __hsub_rn __hmul_rn __hadd_sat "
     "__hsub_sat __hmul_sat __hmax __hmin __hmax_nan __hmin_nan"},
    {"inline $2 @($2, $2)",
     "__hadd2 __hsub2 __hmul2 __h2div __hadd2_rn __hsub2_rn __hmul2_rn "
     "__hadd2_sat __hsub2_sat __hmul2_sat __hmax2 __hmin2 __hmax2_nan "
     "__hmin2_nan __heq2 __hne2 __hle2 __hge2 __hlt2 __hgt2 __hequ2 __hneu2 "
     "__hleu2 __hgeu2 __hltu2 __hgtu2"},
    {"inline $ @($, $, $)", "__hfma __hfma_sat __hfma_relu"},
    {"inline $2 @($2, $2, $2)", "__hfma2 __hfma2_sat __hfma2_relu __hcmadd"},
    {"inline bool @($)", "__hisnan"},
    {"inline bool @($, $)",
     "__heq __hne __hle __hge __hlt __hgt __hequ __hneu __hleu __hgeu __hltu "
     "__hgtu"},
    {"inline bool @($2, $2)",
     "__hbeq2 __hbne2 __hble2 __hbge2 __hblt2 __hbgt2 __hbequ2 __hbneu2 "
     "__hbleu2 __hbgeu2 __hbltu2 __hbgtu2"},
    {"inline unsigned @($2, $2)",
     "__heq2_mask __hne2_mask __hle2_mask __hge2_mask __hlt2_mask __hgt2_mask "
     "__hequ2_mask __hneu2_mask __hleu2_mask __hgeu2_mask __hltu2_mask "
     "__hgtu2_mask"},
    {"inline $ @($)",
     "hceil hcos hexp hexp10 hexp2 hfloor hlog hlog10 hlog2 hrcp hrint hrsqrt "
     "hsin hsqrt htanh htanh_approx htrunc"},
    {"inline $2 @($2)",
     "h2ceil h2cos h2exp h2exp10 h2exp2 h2floor h2log h2log10 h2log2 h2rcp "
     "h2rint h2rsqrt h2sin h2sqrt h2tanh h2tanh_approx h2trunc"},

    // Memory and shuffles.
    {"inline $ @(const $ *)", "__ldg __ldca __ldcg __ldcs __ldcv __ldlu"},
    {"inline $2 @(const $2 *)", "__ldg __ldca __ldcg __ldcs __ldcv __ldlu"},
    {"inline void @($ *, $)", "__stwb __stcg __stcs __stwt"},
    {"inline void @($2 *, $2)", "__stwb __stcg __stcs __stwt"},
    {"inline $ @($ *, $)", "atomicAdd"},
    {"inline $2 @($2 *, $2)", "atomicAdd"},
    {"inline $ @(unsigned, $, int, int = 32)", "__shfl_sync __shfl_xor_sync"},
    {"inline $2 @(unsigned, $2, int, int = 32)", "__shfl_sync __shfl_xor_sync"},
    {"inline $ @(unsigned, $, unsigned, int = 32)",
     "__shfl_up_sync __shfl_down_sync"},
    {"inline $2 @(unsigned, $2, unsigned, int = 32)",
     "__shfl_up_sync __shfl_down_sync"},
};

llvm::ArrayRef<DeclarationFamily> float16Functions() { return Families; }

} // namespace cutidy
