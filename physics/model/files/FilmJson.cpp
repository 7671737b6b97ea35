#include "physics/model/files/FilmJson.h"

#include "physics/model/files/JsonWriting.h"

#include <algorithm>

namespace carom {
namespace {

/// No time in seconds and no place in pixels comes near this.
constexpr double maxFilmNumber = 1e5;

constexpr std::array optionalFilmNumbers = {
    std::pair("rate", &FilmRecord::rate), std::pair("metres_per_pixel", &FilmRecord::metresPerPixel),
    std::pair("rate_from_gravity", &FilmRecord::rateFromGravity),
    std::pair("metres_per_pixel_from_gravity", &FilmRecord::metresPerPixelFromGravity)};
constexpr std::array filmFlags = {std::pair("unused_bounces", &FilmRecord::hasUnusedBounces),
                                  std::pair("repeated_frames", &FilmRecord::hasRepeatedFrames),
                                  std::pair("uneven_stamps", &FilmRecord::hasUnevenStamps),
                                  std::pair("cut_off", &FilmRecord::isCutOff),
                                  std::pair("shown", &FilmRecord::isShown)};

template <typename Item, typename Write>
QByteArray filmListJson(const std::vector<Item>& items, const Write& write)
{
    QByteArrayList texts;
    for (const Item& item : items)
        texts.append(write(item));
    return json::list(texts);
}

QByteArray filmNumbersJson(const std::vector<double>& numbers)
{
    return filmListJson(numbers, json::number);
}

QByteArray filmMarkJson(const FilmMark& mark)
{
    return filmNumbersJson({mark.time, mark.position.x, mark.position.y});
}

QByteArray filmBodyJson(const FilmBody& body)
{
    const auto pointJson = [](const FilmPoint& point) {
        const auto [time, position] = point.seen;
        return filmNumbersJson({time, position.x, position.y, point.taken, point.steady.x, point.steady.y});
    };
    return json::Object()
        .add("click", filmMarkJson(body.click))
        .add("corrections", filmListJson(body.corrections, filmMarkJson))
        .add("deleted", filmNumbersJson(body.deleted))
        .add("radius", json::number(body.radius))
        .add("half_size", json::vector(body.halfSize))
        .add("points", filmListJson(body.points, pointJson))
        .oneLine();
}

QByteArray filmPerspectiveJson(const FilmPerspective& perspective)
{
    const auto knotJson = [](const FilmPerspective::Knot& knot) {
        return filmNumbersJson({knot.taken, knot.floor, knot.scale});
    };
    return json::Object()
        .add("knots", filmListJson(perspective.knots, knotJson))
        .add("convergence", json::number(perspective.convergence))
        .add("doubt", json::number(perspective.doubt))
        .oneLine();
}

} // namespace

std::vector<double> FilmJson::readNumbers(const JsonField& field, qsizetype count)
{
    if (field.listSize() != count)
        field.refuse(tr("There must be %1 items in this list.").arg(count));
    std::vector<double> numbers;
    field.forEach([&](const JsonField& item) { numbers.push_back(item.number({-maxFilmNumber, maxFilmNumber})); });
    return numbers;
}

FilmBody FilmJson::readBody(const JsonField& field)
{
    const JsonObject object(field, {"click", "corrections", "deleted", "radius", "half_size", "points"});
    const auto readMark = [](const JsonField& mark) {
        const std::vector<double> numbers = readNumbers(mark, 3);
        return FilmMark{numbers[0], {numbers[1], numbers[2]}};
    };
    FilmBody body = {.click = readMark(object.require(u"click")),
                     .radius = object.require(u"radius").number({0, FilmRecord::maxSide}),
                     .halfSize = object.require(u"half_size").vec2(FilmRecord::maxSide)};
    if (const JsonField* corrections = object.find(u"corrections"))
        corrections->forEach([&](const JsonField& mark) { body.corrections.push_back(readMark(mark)); });
    if (const JsonField* deleted = object.find(u"deleted"))
        body.deleted = readNumbers(*deleted, deleted->listSize());
    object.require(u"points").forEach([&](const JsonField& point) {
        const std::vector<double> numbers = readNumbers(point, 6);
        if (!body.points.empty()
            && (numbers[0] <= body.points.back().seen.time || numbers[3] <= body.points.back().taken))
            point.refuse(tr("The points must be in order of time."));
        body.points.push_back({{numbers[0], {numbers[1], numbers[2]}}, numbers[3], {numbers[4], numbers[5]}});
    });
    if (body.points.empty())
        field.refuse(tr("A body needs at least one point."));
    return body;
}

FilmPerspective FilmJson::readPerspective(const JsonField& field)
{
    const JsonObject object(field, {"knots", "convergence", "doubt"});
    FilmPerspective perspective = {.convergence = object.require(u"convergence").number({-1, 1}),
                                   .doubt = object.require(u"doubt").number({0, 1})};
    object.require(u"knots").forEach([&](const JsonField& knot) {
        const std::vector<double> numbers = readNumbers(knot, 3);
        if (!perspective.knots.empty() && numbers[0] <= perspective.knots.back().taken)
            knot.refuse(tr("The points must be in order of time."));
        constexpr double leastScale = 0.01;
        perspective.knots.push_back({numbers[0], numbers[1], std::max(leastScale, numbers[2])});
    });
    return perspective;
}

FilmRecord FilmJson::read(const JsonField& field, std::size_t seriesCount)
{
    QStringList keys = {"path", "impacts", "size", "period", "axes", "scale_line", "bodies", "perspective", "doubt"};
    for (const auto& [key, member] : optionalFilmNumbers)
        keys.append(key);
    for (const auto& [key, member] : filmFlags)
        keys.append(key);
    const JsonObject object(field, keys);
    FilmRecord film;
    if (const JsonField* path = object.find(u"path"))
        film.path = path->text();
    for (const auto& [key, member] : optionalFilmNumbers) {
        if (const JsonField* number = object.find(QString(key)))
            film.*member = number->number({1e-9, 1e7});
    }
    for (const auto& [key, member] : filmFlags) {
        if (const JsonField* flag = object.find(QString(key)))
            film.*member = flag->flag();
    }
    if (const JsonField* impacts = object.find(u"impacts")) {
        film.impacts = readNumbers(*impacts, impacts->listSize());
        std::ranges::sort(film.impacts);
        return film;
    }
    const JsonField& size = object.require(u"size");
    film.size = size.vec2(maxFilmNumber);
    if (std::min(film.size.x, film.size.y) < 1)
        size.refuse(tr("A picture is at least one pixel wide and high."));
    film.period = object.require(u"period").number({1e-6, FilmRecord::maxDuration});
    object.require(u"bodies").forEach([&](const JsonField& body) { film.bodies.push_back(readBody(body)); });
    const JsonField& axes = object.require(u"axes");
    axes.forEach([&](const JsonField& axis) { film.axes.push_back(axis.vec2(2)); });
    if (film.axes.size() != seriesCount || film.bodies.empty()
        || film.bodies.size() > std::min<std::size_t>(2, seriesCount))
        axes.refuse(tr("A film needs one or two bodies, and an axis for each series."));
    if (const JsonField* line = object.find(u"scale_line")) {
        if (line->listSize() != 2)
            line->refuse(tr("There must be %1 items in this list.").arg(2));
        line->forEach([&](const JsonField& end) { film.scaleLine.push_back(end.vec2(maxFilmNumber)); });
    }
    if (const JsonField* perspective = object.find(u"perspective"))
        film.perspective = readPerspective(*perspective);
    if (const JsonField* doubt = object.find(u"doubt"))
        film.trackingDoubt = doubt->number({0, 1});
    return film;
}

QByteArray FilmJson::write(const FilmRecord& film)
{
    json::Object object;
    if (!film.path.isEmpty())
        object.add("path", json::text(film.path));
    for (const auto& [key, member] : optionalFilmNumbers) {
        if (const std::optional<double>& number = film.*member)
            object.add(key, json::number(*number));
    }
    for (const auto& [key, member] : filmFlags) {
        if (film.*member != FilmRecord().*member)
            object.add(key, film.*member ? "true" : "false");
    }
    if (film.isOfSound())
        return object.add("impacts", filmNumbersJson(film.impacts)).block(2);
    const auto vectorJson = [](Vec2 vector) { return json::vector(vector); };
    object.add("size", json::vector(film.size))
        .add("period", json::number(film.period))
        .add("axes", filmListJson(film.axes, vectorJson));
    if (!film.scaleLine.empty())
        object.add("scale_line", filmListJson(film.scaleLine, vectorJson));
    if (film.perspective != FilmPerspective())
        object.add("perspective", filmPerspectiveJson(film.perspective));
    if (film.trackingDoubt > 0)
        object.add("doubt", json::number(film.trackingDoubt));
    QByteArrayList bodies;
    for (const FilmBody& body : film.bodies)
        bodies.append(filmBodyJson(body));
    return object.add("bodies", json::lines(bodies, 3)).block(2);
}

} // namespace carom
