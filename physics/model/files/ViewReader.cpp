#include "physics/model/files/ViewReader.h"

#include "physics/core/SceneLimits.h"
#include "physics/model/files/CommandReader.h"
#include "physics/model/files/JsonField.h"
#include "physics/model/files/ScenarioReader.h"
#include "physics/model/scenario/Overlay.h"
#include "physics/model/scenario/Revision.h"
#include "physics/model/text/Errors.h"
#include "physics/model/text/NumberFormat.h"

#include <QRegularExpression>

namespace carom {

ViewChoice ViewReader::view(const JsonField& field)
{
    const JsonObject object(field, {"curves", "overlays", "formulas", "values", "y_up", "frame", "from", "to",
                                    "measure", "result", "sliders"});
    ViewChoice found;
    if (const JsonField* curves = object.find(u"curves")) {
        QStringList keys;
        curves->forEach([&](const JsonField& item) { keys.append(curve(item).text()); });
        keys.removeDuplicates();
        found.curves = keys;
    }
    if (const JsonField* overlays = object.find(u"overlays"))
        found.overlays = ScenarioReader::readNames(*overlays, Overlays::all().keys());
    if (const JsonField* formulas = object.find(u"formulas"))
        found.formulas = ScenarioReader::readNames(*formulas, {});
    if (const JsonField* values = object.find(u"values"))
        found.showsValues = values->flag();
    if (const JsonField* yUp = object.find(u"y_up"))
        found.isYUp = yUp->flag();
    if (const JsonField* frame = object.find(u"frame"))
        found.isCentreOfMass = isCentreOfMass(*frame);
    if (object.find(u"from") || object.find(u"to"))
        found.time = timeRange(object.find(u"from"), &object.require(u"to"), 0);
    if (const JsonField* measured = object.find(u"measure"))
        found.span = span(*measured);
    if (const JsonField* plotted = object.find(u"result"))
        found.result = result(*plotted);
    if (const JsonField* listed = object.find(u"sliders")) {
        std::vector<Variable>& sliders = found.sliders.emplace();
        listed->forEach([&](const JsonField& item) {
            const Variable varied = numericVariable(item);
            if (varied == Variable{std::string(seedKey)})
                item.refuse(tr("The seed has no slider."));
            if (std::ranges::count(sliders, varied) == 0)
                sliders.push_back(varied);
        });
    }
    return found;
}

bool ViewReader::isCentreOfMass(const JsonField& frame)
{
    return frame.oneOf({"lab", "centre_of_mass"}) == 1;
}

std::uint64_t ViewReader::collisionNumber(const JsonField& field)
{
    constexpr double maxCollisions = 1e9;
    return static_cast<std::uint64_t>(field.wholeNumber({1, maxCollisions}));
}

bool ViewReader::isTop(const JsonField& moment)
{
    return moment.oneOf({"top"}) == 0;
}

Range ViewReader::timeRange(const JsonField* from, const JsonField* to, Seconds defaultEnd)
{
    const Range range = {from ? from->number({0, limits::duration}) : 0,
                         to ? to->number({0, limits::duration}) : defaultEnd};
    if (const JsonField* given = to ? to : from; given && !isChartable(range))
        given->refuse(tr("The time range must end after it begins, but it is from %1 s to %2 s.")
                          .arg(formatPlain(range.low), formatPlain(range.high)));
    return range;
}

ChartSpan ViewReader::span(const JsonField& field)
{
    const JsonObject object(field, {"curve", "from", "to", "run", "area_only"});
    ChartSpan found = {singleCurve(object.require(u"curve")),
                       timeRange(object.find(u"from"), &object.require(u"to"), 0)};
    if (const JsonField* run = object.find(u"run"))
        found.run = static_cast<std::size_t>(run->wholeNumber({1, maxRuns + 1})) - 1;
    if (const JsonField* areaOnly = object.find(u"area_only"))
        found.readsOnlyArea = areaOnly->flag();
    return found;
}

ResultPlot ViewReader::result(const JsonField& field)
{
    const JsonObject object(field, {"vary", "curve", "after", "at", "fit"});
    ResultPlot found = {numericVariable(object.require(u"vary")), singleCurve(object.require(u"curve"))};
    if (const JsonField* after = object.find(u"after"))
        found.after = collisionNumber(*after);
    if (const JsonField* moment = object.find(u"at"))
        found.isAtTop = isTop(*moment);
    if (const JsonField* fit = object.find(u"fit"))
        found.fitsLine = fit->flag();
    return found;
}

CurveKey ViewReader::curve(const JsonField& field)
{
    constexpr qsizetype maxQuoted = 40;
    const QString text = field.text().trimmed();
    const QString key = text.section(u':', 0, 0).trimmed().toLower();
    QStringList known;
    for (const Quantity quantity : Quantity::all()) {
        if ((quantity->isCurveOfWhole() || quantity->isCurveOfBall()) && quantity.existsIn(m_scenario.scene()))
            known.append(keyOf(quantity));
    }
    const std::optional<Quantity> quantity = Quantity::find(key);
    if (quantity && !quantity->existsIn(m_scenario.scene()))
        field.refuse(
            tr("In this scene a collision takes no time, so it has no curve “%1”. The lab bench has.").arg(key));
    if (!quantity || !known.contains(key))
        field.refuse(tr("There is no curve “%1”. Did you mean “%2”?")
                         .arg(key.left(maxQuoted), nearestName(key.left(maxQuoted), known)));

    const QString id = text.section(u':', 1).trimmed();
    if (id.isEmpty() && (text.contains(u':') || !(*quantity)->isCurveOfWhole()))
        field.refuse(tr("Name a ball: write “%1:ID” for one, or “%1:*” for each.").arg(key));
    if (!id.isEmpty() && !(*quantity)->isCurveOfBall())
        field.refuse(tr("“%1” belongs to all the balls together, so write it without a ball.").arg(key));
    return {*quantity, id.isEmpty() || id == QLatin1String(CurveKey::eachBall) ? id.toStdString() : ballId(id, field)};
}

CurveKey ViewReader::singleCurve(const JsonField& field)
{
    CurveKey found = curve(field);
    if (found.isOfEachBall())
        field.refuse(tr("This takes one curve, so name one ball in place of “*”."));
    return found;
}

std::string ViewReader::ballId(const QString& id, const JsonField& field)
{
    if (!m_ballIds) {
        m_ballIds.emplace();
        for (const std::string& one : m_scenario.ballIds())
            m_ballIds->append(toQString(one));
    }
    for (const Qt::CaseSensitivity letters : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const QString& known : std::as_const(*m_ballIds)) {
            if (known.compare(id, letters) == 0)
                return known.toStdString();
        }
    }
    constexpr qsizetype maxQuoted = 40;
    if (m_ballIds->isEmpty())
        field.refuse(tr("There is no ball “%1”, because this experiment has no balls.").arg(id.left(maxQuoted)));
    constexpr qsizetype maxListed = 12;
    const QString listed = m_ballIds->mid(0, maxListed).join(", ") + (m_ballIds->size() > maxListed ? ", …" : "");
    field.refuse(tr("There is no ball “%1”. Did you mean “%2”? The balls are %3.")
                     .arg(id.left(maxQuoted), nearestName(id.left(maxQuoted), *m_ballIds), listed));
}

Variable ViewReader::variable(const JsonField& field)
{
    const Variable typed = Variable::parse(field.text().toStdString());
    const QString key = toQString(typed.key).trimmed().toLower();
    const QString id = toQString(typed.ball).trimmed();
    const QStringList known =
        id.isEmpty() ? CommandReader(m_scenario.scene()).startKeys() : Variable::ballProperties(m_scenario.scene());
    if (known.contains(key))
        return {key.toStdString(), id.isEmpty() ? std::string() : ballId(id, field)};
    if (!id.isEmpty())
        field.refuse(tr("A ball has no “%1” to vary. Did you mean “%2”?").arg(key, nearestName(key, known)));
    if (Variable::ballProperties(m_scenario.scene()).contains(key))
        field.refuse(tr("“%1” belongs to one ball, so write it as ID.%1.").arg(key));
    field.refuse(tr("This scene has no parameter “%1”. Did you mean “%2”?").arg(key, nearestName(key, known)));
}

Variable ViewReader::numericVariable(const JsonField& field)
{
    Variable found = variable(field);
    const ParameterSpec* spec = found.ball.empty() ? m_scenario.experiment.setup.parameters.find(found.key) : nullptr;
    if (spec && (spec->kind == ParameterSpec::Kind::Flag || spec->kind == ParameterSpec::Kind::Choice))
        field.refuse(tr("A result is plotted against a number, and “%1” is none.").arg(toQString(found.key)));
    return found;
}

/// Both ends are among the values, even if the step does not lead exactly to the second.
QStringList ViewReader::valuesOfRange(const QString& text, const QString& key)
{
    const QStringList parts = text.split(u':');
    if (parts.size() != 3)
        throw InputError(key, tr("A range is written FROM:TO:STEP, such as 0:1:0.1."));
    const double from = JsonField(parts[0], key).number();
    const double to = JsonField(parts[1], key).number();
    const double step = std::abs(JsonField(parts[2], key).number());
    if (step == 0)
        throw InputError(key, tr("The step of a range must not be zero."));
    constexpr double rounding = 1e-9; // In steps.
    const double steps = std::ceil(std::abs(to - from) / step - rounding);
    if (steps + 1 > maxRuns)
        throw InputError(key, tr("This range has %1 values; the limit is %2. Take a larger step.")
                                  .arg(formatPlain(steps + 1))
                                  .arg(maxRuns));
    QStringList values;
    for (int index = 0; index < steps; ++index) {
        // Twelve digits drop what rounding adds, so that the third of 0.1, 0.2, … is 0.3 as if it had been typed.
        const double value = from + std::copysign(step, to - from) * index;
        values.append(QString::number(std::abs(value) < rounding * step ? 0 : value, 'g', 12));
    }
    return values << parts[1];
}

std::vector<Setting> ViewReader::sweep(const QString& text, bool isAsShown)
{
    const qsizetype sign = text.lastIndexOf(u'=');
    if (sign < 1)
        throw InputError(tr("Expected KEY=VALUE, but found “%1”.").arg(text));
    const Variable varied = variable(JsonField(text.left(sign), {}));
    const QString key = toQString(varied.text());
    const QString list = text.mid(sign + 1).replace(QRegularExpression(QStringLiteral(R"(\s*:\s*)")), ":");

    // A comma with a space after it parts values too, so "1, 0,8, 0,5" reads as it is meant. So does "0:1:0,1".
    const bool hasDecimalCommas = list.contains(QRegularExpression(QStringLiteral(R"([;:]|\S\s+\S)")));
    const QRegularExpression separator(hasDecimalCommas ? QStringLiteral(R"([,;]?\s+|;|,$)") : QStringLiteral(","));
    // Nobody writes a value as 000 or 050, so "1,000,2,000" is no list of four.
    if (!hasDecimalCommas && list.contains(QRegularExpression(QStringLiteral(R"(\d,0\d\d(?!\d))"))))
        throw InputError(key, tr("A comma in “%1” may be a decimal mark or a separator of thousands. Write the values "
                                 "with decimal points and without separators of thousands.")
                                  .arg(list));
    QStringList values;
    for (const QString& item : list.split(separator, Qt::SkipEmptyParts))
        values += item.contains(u':') ? valuesOfRange(item, key) : QStringList(item);
    if (values.isEmpty() || values.size() > maxRuns)
        throw InputError(key, tr("Give from 1 to %1 values.").arg(maxRuns));

    const CommandReader reader(m_scenario.scene());
    const ParameterSpec* spec = m_scenario.experiment.setup.parameters.find(varied.text());
    std::vector<Setting> settings;
    for (const QString& value : std::as_const(values)) {
        const JsonField field(value, key);
        if (isAsShown && spec && spec->fromShown)
            settings.push_back({varied.key, spec->stored(field.number(spec->shown(spec->allowed)))});
        else
            settings.push_back(varied.ball.empty() ? reader.setting(key, field)
                                                   : Setting{varied.text(), field.number()});
    }
    return settings;
}

} // namespace carom
