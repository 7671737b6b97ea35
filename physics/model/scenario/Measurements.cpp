#include "physics/model/scenario/Measurements.h"

#include "physics/model/scenario/FilmRecord.h"

#include <algorithm>

namespace carom {

MeasuredPoints::MeasuredPoints(std::vector<Vec2> points)
{
    if (!std::ranges::is_sorted(points, {}, &Vec2::x))
        std::ranges::stable_sort(points, {}, &Vec2::x);
    m_points = std::make_shared<const std::vector<Vec2>>(std::move(points));
}

SharedFilm::SharedFilm(FilmRecord record)
    : m_record(std::make_shared<const FilmRecord>(std::move(record)))
{
}

SharedFilm SharedFilm::withPath(const std::function<QString(const QString&)>& change) const
{
    if (!m_record || m_record->path.isEmpty())
        return *this;
    FilmRecord record = *m_record;
    record.path = change(record.path);
    return SharedFilm(std::move(record));
}

bool operator==(const SharedFilm& a, const SharedFilm& b)
{
    return a.m_record == b.m_record || (a.m_record && b.m_record && *a.m_record == *b.m_record);
}

QStringList Measurements::sourceNotes() const
{
    return film.get() ? film.get()->notes() : QStringList();
}

} // namespace carom
