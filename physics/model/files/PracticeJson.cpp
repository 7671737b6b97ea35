#include "physics/model/files/PracticeJson.h"

#include "physics/model/files/JsonField.h"
#include "physics/model/files/JsonWriting.h"
#include "physics/model/files/LessonReader.h"
#include "physics/model/files/ViewReader.h"
#include "physics/model/lessons/LessonLimits.h"
#include "physics/model/text/Errors.h"

namespace carom {
namespace {

PracticeNumber readPracticeNumber(const JsonField& field, const Scenario& scenario)
{
    const JsonObject object(field, {"name", "formula", "from", "to", "step", "unit", "sets"});
    object.require(u"name");
    PracticeNumber number = {.name = LessonReader::text(object, u"name", lesson_limits::nameLength),
                             .formula = LessonReader::text(object, u"formula", Arithmetic::maxLength),
                             .unit = LessonReader::text(object, u"unit", lesson_limits::nameLength)};
    if (const JsonField* from = object.find(u"from"))
        number.from = from->number(lesson_limits::numberValues);
    if (const JsonField* to = object.find(u"to"))
        number.to = to->number(lesson_limits::numberValues);
    if (const JsonField* step = object.find(u"step"))
        number.step = step->number(lesson_limits::numberValues);
    if (const JsonField* target = object.find(u"sets"))
        number.target = ViewReader(scenario).numericVariable(*target);
    return number;
}

} // namespace

Practice PracticeJson::read(const JsonField& field, Scenario& scenario)
{
    const JsonObject object(field, {"version", "numbers"});
    const JsonField& numbers = object.require(u"numbers");
    LessonReader::checkLength(numbers, 1, lesson_limits::numbers);
    Practice practice;
    numbers.forEach([&](const JsonField& item) { practice.numbers.push_back(readPracticeNumber(item, scenario)); });
    const JsonField* given = object.find(u"version");
    const int version = given ? static_cast<int>(given->wholeNumber(lesson_limits::versions)) : 1;
    try {
        practice.check(scenario);
        practice.draw(version);
        scenario = practice.appliedTo(scenario);
    } catch (const InputError& error) {
        numbers.refuse(error.message());
    }
    return practice;
}

QByteArray PracticeJson::write(const Practice& practice)
{
    QByteArrayList lines;
    for (const PracticeNumber& number : practice.numbers) {
        json::Object line;
        line.add("name", json::text(number.name));
        if (!number.isDrawn())
            line.add("formula", json::text(number.formula));
        if (number.from)
            line.add("from", json::number(*number.from));
        if (number.to)
            line.add("to", json::number(*number.to));
        if (number.isDrawn())
            line.add("step", json::number(number.step));
        if (!number.unit.isEmpty())
            line.add("unit", json::text(number.unit));
        if (number.target)
            line.add("sets", json::text(toQString(number.target->text())));
        lines.append(line.oneLine());
    }
    constexpr int depth = 2;
    return json::Object()
        .add("version", json::number(practice.version))
        .add("numbers", json::lines(lines, depth + 1))
        .block(depth);
}

} // namespace carom
