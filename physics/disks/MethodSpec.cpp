#include "physics/disks/MethodSpec.h"

#include "physics/disks/EulerMethod.h"
#include "physics/disks/exact/ExactMethod.h"

namespace carom::disks {

namespace {

template <typename Concrete>
std::unique_ptr<Method> createMethod()
{
    return std::make_unique<Concrete>();
}

constexpr std::array<MethodSpec, 2> methodSpecs = {{
    {.key = "exact", .create = createMethod<ExactMethod>},
    {.key = "euler", .usesTimeStep = true, .leavesOverlaps = true, .create = createMethod<EulerMethod>},
}};

} // namespace

const MethodSpec& methodNamed(std::string_view key)
{
    return methodSpecs.at(std::ranges::find(methodSpecs, key, &MethodSpec::key) - methodSpecs.begin());
}

} // namespace carom::disks
