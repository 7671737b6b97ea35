#pragma once

#include "physics/core/Residue.h"
#include "physics/core/Vector.h"

#include <map>
#include <set>
#include <string>
#include <variant>

namespace carom {

class FrameTransform;

/// In SI units. Speeds, spins and accelerations are computed from terms of about this size or more, so this is the
/// scale against which their rounding residue is judged.
constexpr double everydaySize = 1;

/// The values that formula cards show and the flags that their conditions test, by name. Each setter takes the size of
/// the terms that the value came from, and stores zero for what is only their rounding residue.
class CardValues {
public:
    /// A point. Unlike a vector, it depends on where the origin is.
    struct Place {
        Vec2 point;
    };
    /// A `Vec3` is shown with three components, and a `Vec2` or a place with two.
    using Entry = std::variant<double, Vec2, Vec3, Place>;

    void setNumber(const std::string& name, double value, double scale = 0);
    void setNumbers(std::initializer_list<std::pair<const char*, double>> numbers, double scale = 0);
    void setVector(const std::string& name, Vec2 value, double scale = everydaySize);
    void setVector(const std::string& name, Vec3 value, double scale = everydaySize);
    void setPlace(const std::string& name, Vec2 point);
    void setFlag(const std::string& name, bool isSet = true);
    /// Takes over the other's flags and values, which replace any of the same name.
    void add(const CardValues& other);
    /// Converts places and vectors in the plane to a frame that is at rest.
    void convertTo(const FrameTransform& frame);

    bool isEmpty() const { return m_entries.empty() && m_flags.empty(); }
    bool hasFlag(const std::string& name) const { return m_flags.contains(name); }
    /// Null if there is no such value.
    const Entry* find(const std::string& name) const;
    // The value must be there, and of that type.
    double number(const std::string& name) const { return std::get<double>(m_entries.at(name)); }
    Vec2 vector(const std::string& name) const { return std::get<Vec2>(m_entries.at(name)); }
    Vec2 place(const std::string& name) const { return std::get<Place>(m_entries.at(name)).point; }

private:
    std::map<std::string, Entry> m_entries;
    std::set<std::string> m_flags;
};

} // namespace carom
