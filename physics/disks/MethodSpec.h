#pragma once

#include <memory>
#include <string_view>

namespace carom::disks {

class Method;

/// What the rest of the engine may know about one choice of the `method` parameter.
struct MethodSpec {
    std::string_view key;
    bool usesTimeStep = false;
    bool leavesOverlaps = false; ///< They must be resolved before a method that leaves none takes over.
    std::unique_ptr<Method> (*create)() = nullptr;
};

const MethodSpec& methodNamed(std::string_view key);

} // namespace carom::disks
