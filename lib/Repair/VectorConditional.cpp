#include "cutidy/Repair/LaneWise.h"
#include "cutidy/Repair/Rules.h"

namespace cutidy {

static void repairVectorConditional(const Site &At, const Placement &Places,
                                    Patch &Out) {
  if (At.Is != Site::Form::Conditional)
    return;
  const std::optional<Vector> Mask = asVector(At.operand(0)->getType());
  if (!Mask)
    return;
  const std::optional<Vector> Result =
      commonVector(Out.context(), At.operand(1), At.operand(2), Mask->Width);
  if (!Result || Result->Width != Mask->Width)
    return;
  expand({.Rule = VectorConditional.Info.Name,
          .Message = "CUDA has no '?:' on a mask of type '" + Mask->Name +
                     "'; select lane by lane",
          .Replaces = At.Broken,
          .Operands = {{At.operand(0), "mask"},
                       {At.operand(1), "if_true"},
                       {At.operand(2), "if_false"}},
          .Lane = "{0} ? {1} : {2}",
          .Result = *Result},
         At, Places, Out);
}

const RepairRule VectorConditional = {
    {"vector-conditional", RuleLevel::Repair,
     "Selects lane by lane where `?:` has a vector as its condition",
     R"(Generators that also target OpenCL print `mask ? a : b` on vectors, which
CUDA rejects. The repair takes each lane from `a` where the mask's lane is not
zero, and from `b` elsewhere.

```cuda
out[i] = mask ? in[i] : zero;
```

becomes

```cuda
const float2 if_true = in[i];
out[i] = make_float2(mask.x ? if_true.x : zero.x, mask.y ? if_true.y : zero.y);
```

All three operands are evaluated, once each, and the mask first. An arm may be
a scalar, which stands for every lane. Unlike arms take the type that their
[sum](vector-operator.md) would have. Where a temporary cannot go before the
statement, as in a loop's condition or behind `&&`, a lambda holds it.

## Limitations

The operands must have the same number of lanes, so four halves packed into a
`uint2` are left alone. So is a conditional whose types depend on a template's
parameters, or that is only a part of a macro's body.)"},
    repairVectorConditional};

} // namespace cutidy
