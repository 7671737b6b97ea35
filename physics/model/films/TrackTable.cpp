#include "physics/model/films/TrackTable.h"

#include <map>

namespace carom {

QByteArray trackTableOf(const FilmRecord& record)
{
    const QByteArray unit = record.metresPerPixel ? " (m)" : " (px)";
    const qsizetype count = std::ssize(record.bodies);
    QByteArrayList header = {"t (s)"};
    std::map<Seconds, QByteArrayList> rows;
    for (qsizetype body = 0; body < count; ++body) {
        const QByteArray name = count == 1 ? "" : body == 0 ? " A" : " B";
        header << "x" + name + unit << "y" + name + unit;
        for (const FilmPoint& point : record.bodies[static_cast<std::size_t>(body)].points) {
            QByteArrayList& cells = rows.try_emplace(record.timeOf(point), 2 * count).first->second;
            const Vec2 place = record.metresPerPixel.value_or(1) * Vec2{point.steady.x, record.size.y - point.steady.y};
            cells[2 * body] = QByteArray::number(place.x, 'g', 6);
            cells[2 * body + 1] = QByteArray::number(place.y, 'g', 6);
        }
    }
    QByteArray text = header.join(',') + '\n';
    for (const auto& [time, cells] : rows)
        text += QByteArray::number(time, 'f', 6) + ',' + cells.join(',') + '\n';
    return text;
}

} // namespace carom
