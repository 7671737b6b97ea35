#include "physics/model/files/Reports.h"

#include "physics/model/Wording.h"
#include "physics/model/files/JsonWriting.h"
#include "physics/model/files/ScenarioWriter.h"

#include <algorithm>

namespace carom {
namespace {

constexpr std::array motionNames = {"free",       "sliding",  "rolling",  "spinning",
                                    "stationary", "airborne", "pocketed", "off_table"};
constexpr std::array eventKindNames = {"ball", "wall", "cushion", "jaw", "pocket", "table", "strike", "transition"};

QByteArray stateJson(const SceneDescription& scene, const BallState& ball, const Engine& engine)
{
    json::Object object;
    object.add("id", json::text(toQString(engine.idOf(ball.key))))
        .add("position", json::vector(ball.position.xy()))
        .add("velocity", json::vector(ball.velocity.xy()))
        .add("radius", json::number(ball.radius))
        .add("mass", json::number(ball.mass));
    if (scene.playsShots) {
        object.add("spin", json::vector(ball.spin))
            .add("state", json::text(motionNames[static_cast<std::size_t>(ball.motion)]))
            .add("height", json::number(ball.position.z))
            .add("vertical_velocity", json::number(ball.velocity.z));
    }
    return object.oneLine();
}

} // namespace

QByteArray summaryJson(const SceneDescription& scene, const Engine& engine)
{
    const Ledger ledger = engine.ledger();
    json::Object energy;
    energy.add("initial", json::number(ledger.initial))
        .add("kinetic", json::number(ledger.kinetic))
        .add("potential", json::number(ledger.potential))
        .add("dissipated", json::number(ledger.dissipated))
        .add("work", json::number(ledger.work))
        .add("error", json::number(ledger.error()));
    if (scene.playsShots)
        energy.add("rotational", json::number(ledger.rotational));
    json::Object collisions;
    collisions.add("ball", json::number(static_cast<double>(ledger.ballCollisions)))
        .add("wall", json::number(static_cast<double>(ledger.wallCollisions)));

    std::vector<BallState> states;
    engine.readBalls(states);
    QByteArrayList balls;
    for (const BallState& ball : states)
        balls.append(stateJson(scene, ball, engine));

    return json::Object()
        .add("scene", json::text(scene.key()))
        .add("time", json::number(engine.time()))
        .add("energy", energy.oneLine())
        .add("momentum", json::vector(ledger.momentum))
        .add("collisions", collisions.oneLine())
        .add("balls", json::lines(balls))
        .block();
}

QByteArray eventJson(const SceneDescription& scene, const Event& event, const Engine& engine, const QString& run)
{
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
        .add("kind", json::text(eventKindNames[static_cast<std::size_t>(event.kind)]))
        .add("balls", json::texts(ids))
        .add("before", json::list(before))
        .add("after", json::list(after));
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

QByteArray TableFormat::header(bool labelled) const
{
    QByteArray names =
        "time,kinetic,potential,dissipated,work,error,momentum_x,momentum_y,ball_collisions,wall_collisions\n";
    return names.prepend(labelled ? "run," : "").replace(',', separator);
}

QByteArray TableFormat::row(Seconds time, const Ledger& ledger) const
{
    QByteArray line;
    for (const double value :
         {time, ledger.kinetic, ledger.potential, ledger.dissipated, ledger.work, ledger.error(), ledger.momentum.x,
          ledger.momentum.y, static_cast<double>(ledger.ballCollisions), static_cast<double>(ledger.wallCollisions)})
        line += json::number(value).replace('.', decimalMark) + separator;
    line.back() = '\n';
    return line;
}

QByteArray TableFormat::labelCell(const QString& label) const
{
    QByteArray text = label.simplified().toUtf8().replace('"', "\"\"");
    if (!text.isEmpty() && QByteArray("=+-@").contains(text.front()))
        text.prepend('\'');
    return '"' + text + '"' + separator;
}

QByteArray TableFormat::rows(const Recorder& recorder, const QByteArray& prefix) const
{
    QByteArray table;
    for (const Sample& sample : recorder.samples()) {
        const bool isLast = &sample == &recorder.samples().back();
        if (isLast || (sample.onGrid && sample.time < recorder.end()))
            table += prefix + row(sample.time, sample.ledger);
    }
    return table;
}

} // namespace carom
