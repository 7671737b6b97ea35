#include "physics/billiards/Table.h"

#include <algorithm>

namespace carom::billiards {

Metres Segment::distanceTo(Vec2 point) const
{
    const Vec2 span = to - from;
    const double share = std::clamp(dot(point - from, span) / dot(span, span), 0.0, 1.0);
    return length(point - from - share * span);
}

const Table& tableNamed(std::string_view key)
{
    static const std::vector<Table> tables = {
#include "Tables.inc"
    };
    return tables.at(static_cast<std::size_t>(std::ranges::find(tables, key, &Table::key) - tables.begin()));
}

const Table& tableOf(const Parameters& parameters)
{
    return tableNamed(parameters.choice("table").key);
}

} // namespace carom::billiards
