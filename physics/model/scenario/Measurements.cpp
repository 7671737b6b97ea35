#include "physics/model/scenario/Measurements.h"

#include <algorithm>

namespace carom {

MeasuredPoints::MeasuredPoints(std::vector<Vec2> points)
{
    if (!std::ranges::is_sorted(points, {}, &Vec2::x))
        std::ranges::stable_sort(points, {}, &Vec2::x);
    m_points = std::make_shared<const std::vector<Vec2>>(std::move(points));
}

} // namespace carom
