#include "physics/core/CardValues.h"

#include "physics/core/ReferenceFrame.h"

#include <algorithm>

namespace carom {
namespace {

Vec3 withoutResidues(Vec3 value, double scale)
{
    scale = std::max(scale, length(value));
    return {withoutResidue(value.x, scale), withoutResidue(value.y, scale), withoutResidue(value.z, scale)};
}

} // namespace

void CardValues::setNumber(const std::string& name, double value, double scale)
{
    m_entries[name] = withoutResidue(value, scale);
}

void CardValues::setNumbers(std::initializer_list<std::pair<const char*, double>> numbers, double scale)
{
    for (const auto& [name, value] : numbers)
        setNumber(name, value, scale);
}

void CardValues::setVector(const std::string& name, Vec2 value, double scale)
{
    m_entries[name] = withoutResidues(withHeight(value), scale).xy();
}

void CardValues::setVector(const std::string& name, Vec3 value, double scale)
{
    m_entries[name] = withoutResidues(value, scale);
}

void CardValues::setPlace(const std::string& name, Vec2 point)
{
    m_entries[name] = Place{withoutResidues(withHeight(point), everydaySize).xy()};
}

void CardValues::setFlag(const std::string& name, bool isSet)
{
    if (isSet)
        m_flags.insert(name);
    else
        m_flags.erase(name);
}

void CardValues::add(const CardValues& other)
{
    for (const auto& [name, entry] : other.m_entries)
        m_entries[name] = entry;
    m_flags.insert(other.m_flags.begin(), other.m_flags.end());
}

void CardValues::convertTo(const FrameTransform& frame)
{
    for (auto& [name, entry] : m_entries) {
        if (const Place* stored = std::get_if<Place>(&entry))
            setPlace(name, frame.point(stored->point));
        else if (Vec2* value = std::get_if<Vec2>(&entry))
            *value = frame.vector(*value);
    }
}

const CardValues::Entry* CardValues::find(const std::string& name) const
{
    const auto found = m_entries.find(name);
    return found == m_entries.end() ? nullptr : &found->second;
}

} // namespace carom
