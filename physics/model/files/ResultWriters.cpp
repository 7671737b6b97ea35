#include "physics/model/files/ResultWriters.h"

#include "physics/model/files/JsonWriting.h"
#include "physics/model/files/ScenarioWriter.h"
#include "physics/model/text/Translate.h"

#include <algorithm>

#include <QRegularExpression>

namespace carom {
namespace {

QString motionKey(Motion value)
{
    switch (value) {
    case Motion::Free:
        return QStringLiteral("free");
    case Motion::Sliding:
        return QStringLiteral("sliding");
    case Motion::Rolling:
        return QStringLiteral("rolling");
    case Motion::Spinning:
        return QStringLiteral("spinning");
    case Motion::Stationary:
        return QStringLiteral("stationary");
    case Motion::Airborne:
        return QStringLiteral("airborne");
    case Motion::Pocketed:
        return QStringLiteral("pocketed");
    case Motion::OffTable:
        return QStringLiteral("off_table");
    }
    Q_UNREACHABLE();
}

/// The CSV's columns after `time`.
const std::vector<Quantity>& csvColumns()
{
    static const std::vector<Quantity> columns = {
        Quantity::Kinetic,   Quantity::Potential, Quantity::Dissipated,     Quantity::Work,          Quantity::Error,
        Quantity::MomentumX, Quantity::MomentumY, Quantity::BallCollisions, Quantity::WallCollisions};
    return columns;
}

QByteArray stateJson(const SceneDescription& scene, const BallState& ball, const Engine& engine)
{
    json::Object object;
    object.add("id", json::text(toQString(engine.idOf(ball.key))))
        .add("position", json::vector(ball.position.xy()))
        .add("velocity", json::vector(ball.velocity.xy()))
        .add("radius", json::number(ball.radius))
        .add("mass", json::number(ball.mass));
    for (const SummaryMember<BallState>& member : scene.physics->summaryBallNumbers)
        object.add(member.key, json::number(member.read(ball)));
    if (scene.hasSpin())
        object.add("spin", json::vector(ball.spin)).add("state", json::text(motionKey(ball.motion)));
    if (scene.hasHeight)
        object.add("height", json::number(ball.position.z)).add("vertical_velocity", json::number(ball.velocity.z));
    return object.oneLine();
}

} // namespace

QByteArray summaryJson(const SceneDescription& scene, const Engine& engine, const std::optional<SweepResult>& point)
{
    const Ledger ledger = engine.ledger();
    json::Object energy;
    energy.add("initial", json::number(ledger.initial))
        .add("kinetic", json::number(ledger.kinetic))
        .add("potential", json::number(ledger.potential))
        .add("dissipated", json::number(ledger.dissipated))
        .add("work", json::number(ledger.work))
        .add("error", json::number(ledger.error()));
    for (const SummaryMember<Ledger>& member : scene.physics->summaryEnergies)
        energy.add(member.key, json::number(member.read(ledger)));
    json::Object collisions;
    collisions.add("ball", json::number(static_cast<double>(ledger.ballCollisions)))
        .add("wall", json::number(static_cast<double>(ledger.wallCollisions)));

    std::vector<BallState> states;
    engine.readBalls(states);
    QByteArrayList balls;
    for (const BallState& ball : states)
        balls.append(stateJson(scene, ball, engine));

    json::Object summary;
    if (point)
        summary.add("value", json::number(point->value))
            .add("result", point->result ? json::number(*point->result) : "null");
    return summary.add("scene", json::text(scene.key()))
        .add("time", json::number(engine.time()))
        .add("energy", energy.oneLine())
        .add("momentum", json::vector(ledger.momentum))
        .add("collisions", collisions.oneLine())
        .add("balls", json::lines(balls))
        .block();
}

QByteArray eventJson(const SceneDescription& scene, const Event& event, const Engine& engine, const QString& run)
{
    if (!event.kind->isWritten)
        return {};
    QStringList ids;
    QByteArrayList before;
    QByteArrayList after;
    for (std::size_t index = 0; index < event.ballCount(); ++index) {
        ids.append(toQString(engine.idOf(event.before[index].key)));
        before.append(stateJson(scene, event.before[index], engine));
        after.append(stateJson(scene, event.after[index], engine));
    }
    json::Object line;
    line.add("time", json::number(event.time))
        .add("kind", json::text(toQString(event.kind->key)))
        .add("balls", json::texts(ids))
        .add("before", json::list(before))
        .add("after", json::list(after));
    if (event.details) {
        for (const auto& [key, value] : event.details->writtenMembers(event)) {
            if (const double* number = std::get_if<double>(&value))
                line.add(key, json::number(*number));
            else if (std::get<bool>(value))
                line.add(key, "true");
        }
    }
    if (!event.counted)
        line.add("counted", "false");
    if (event.simultaneous > 1)
        line.add("simultaneous", json::number(event.simultaneous));
    if (!run.isEmpty())
        line.add("run", json::text(run));
    return line.oneLine() + '\n';
}

QString settingText(const Parameters& parameters, const Setting& setting)
{
    return toQString(setting.key) + u'='
           + QString::fromUtf8(settingJson(parameters.find(setting.key), setting.value)).remove(u'"');
}

QByteArray forSpreadsheets(const QByteArray& table)
{
    const bool isAscii = std::ranges::all_of(table, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
    return isAscii ? table : "\xEF\xBB\xBF" + table;
}

QByteArray CsvFormat::header(bool labelled, const QList<CurveKey>& curves) const
{
    QByteArrayList names = labelled ? QByteArrayList{"run", "time"} : QByteArrayList{"time"};
    for (const Quantity quantity : csvColumns())
        names.append(keyOf(quantity).toUtf8());
    for (const CurveKey& curve : curves) {
        // A ball's id is the user's text. It never begins the cell, so it cannot be taken for a formula.
        const bool needsQuotes = curve.text().contains(QRegularExpression(QStringLiteral(R"([",;\t\r\n])")));
        names.append(needsQuotes ? labelCell(curve.text()).chopped(1) : curve.text().toUtf8());
    }
    return names.join(separator) + '\n';
}

QByteArray CsvFormat::row(Seconds time, const Ledger& ledger, std::span<const double> curveValues) const
{
    QByteArray line = json::number(time);
    for (const Quantity quantity : csvColumns())
        line += separator + json::number(valueOf(quantity, ledger));
    for (const double value : curveValues)
        line += separator + (std::isnan(value) ? QByteArray() : json::number(value));
    return line.replace('.', decimalMark) + '\n';
}

QByteArray CsvFormat::labelCell(const QString& label) const
{
    QByteArray text = label.simplified().toUtf8().replace('"', "\"\"");
    if (!text.isEmpty() && QByteArray("=+-@").contains(text.front()))
        text.prepend('\'');
    return '"' + text + '"' + separator;
}

QByteArray CsvFormat::rows(const SceneDescription& scene, const Recorder& recorder, const QByteArray& prefix,
                           std::span<const Series> curves, Range time) const
{
    const std::deque<Sample>& samples = recorder.samples();
    QByteArray table;
    QByteArray previous;
    std::vector<double> values(curves.size());
    for (std::size_t place = 0; place < samples.size(); ++place) {
        const Sample& sample = samples[place];
        const bool isLast = place + 1 == samples.size();
        const bool isRow = isLast || scene.hasSoftContacts || (sample.onGrid && sample.time < recorder.end());
        if (!isRow || !time.contains(sample.time))
            continue;
        // Where a force jumps, two rows have the same time, and the first has the values before the jump.
        const bool beginsStep = scene.hasSoftContacts && !isLast && samples[place + 1].time == sample.time
                                && (place == 0 || samples[place - 1].time < sample.time);
        const Series::Side side = beginsStep ? Series::Side::Before : Series::Side::After;
        for (std::size_t index = 0; index < curves.size(); ++index)
            values[index] = curves[index].valueAt(sample.time, side).value_or(std::numeric_limits<double>::quiet_NaN());
        const QByteArray line = prefix + row(sample.time, sample.ledger, values);
        if (line != std::exchange(previous, line))
            table += line;
    }
    return table;
}

QByteArray CsvFormat::results(std::span<const SweepResult> points) const
{
    QByteArray table = QByteArray("value") + separator + "result\n";
    for (const SweepResult& point : points)
        table +=
            json::number(point.value) + separator + (point.result ? json::number(*point.result) : QByteArray()) + '\n';
    return table.replace('.', decimalMark);
}

} // namespace carom
