#include "ui/render/cards/CardLibrary.h"

#include "ui/render/cards/Cards.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace carom {
namespace {

QJsonDocument readCardFile(const QString& name)
{
    QFile file(":/cards/" + name + ".json");
    QJsonParseError error = {};
    const QJsonDocument document =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "", &error);
    if (document.isNull())
        qFatal("%s, byte %d: %s", qPrintable(file.fileName()), error.offset, qPrintable(error.errorString()));
    return document;
}

QStringList wordsOf(const QJsonValue& value)
{
    return value.toString().split(u' ', Qt::SkipEmptyParts);
}

CardLine readCardLine(const QJsonObject& json)
{
    using Kind = CardLine::Kind;
    static const QMap<QString, Kind> kinds = {{"formula", Kind::Formula}, {"law", Kind::Law},
                                              {"worked", Kind::Worked},   {"values", Kind::Values},
                                              {"table", Kind::Table},     {"note", Kind::Note}};
    const auto key =
        std::find_if(kinds.keyBegin(), kinds.keyEnd(), [&](const QString& kind) { return json.contains(kind); });
    if (key == kinds.keyEnd())
        qFatal("A card's line needs one of: %s", qPrintable(kinds.keys().join(u' ')));
    return {.kind = kinds[*key],
            .content = json[*key].toString(),
            .term = json["term"].toString(),
            .label = json["label"].toString(),
            .when = wordsOf(json["when"])};
}

Card readCard(const QJsonObject& json)
{
    static const QMap<QString, CardSource> sources = {{"impact", CardSource::Impact},
                                                      {"ball_impact", CardSource::BallImpact},
                                                      {"wall_impact", CardSource::WallImpact},
                                                      {"ball", CardSource::Ball},
                                                      {"ledger", CardSource::Ledger}};
    const auto source = sources.find(json["source"].toString());
    if (source == sources.end())
        qFatal("A card's source is one of: %s", qPrintable(sources.keys().join(u' ')));

    Card card = {.id = json["id"].toString(),
                 .title = json["title"].toString(),
                 .sentence = json["sentence"].toString(),
                 .source = *source,
                 .when = wordsOf(json["when"]),
                 .waiting = json["waiting"]["note"].toString(),
                 .badge = json["badge"]["label"].toString(),
                 .force = {},
                 .needs = wordsOf(json["needs"]),
                 .oneOf = wordsOf(json["one_of"]),
                 .lines = {}};
    if (const QJsonValue force = json["force"]; force.isObject())
        card.force = {force["parameter"].toString(), force["off"].toDouble()};
    for (const QJsonValueRef line : json["lines"].toArray())
        card.lines.push_back(readCardLine(line.toObject()));
    return card;
}

ExpectedImpact readExpectedImpact(const QJsonValue& json)
{
    return {json["kind"].toString().toStdString(), json["model"].toString().toStdString()};
}

CardLibrary readLibrary()
{
    CardLibrary library;
    for (const char* name : {"disks", "school", "bench", "mechanics", "billiards"}) {
        for (const QJsonValueRef entry : readCardFile(name).array()) {
            const Card card = readCard(entry.toObject());
            library.ids.append(card.id);
            library.cards.insert(card.id, card);
        }
    }

    const QJsonObject quantities = readCardFile("quantities").object();
    for (const QString& name : quantities.keys()) {
        const QJsonValue json = quantities[name];
        const bool isTranslated = json["text"].isString();
        library.quantities.insert(name, {.tex = json[isTranslated ? "text" : "tex"].toString(),
                                         .unit = json["unit"].toString(),
                                         .fact = json["fact"].toString(name),
                                         .parameters = wordsOf(json["parameters"]),
                                         .figures = json["figures"].toInt(CardQuantity().figures),
                                         .isTranslated = isTranslated});
    }

    const QJsonDocument order = readCardFile("order");
    const QJsonObject scenes = order["scenes"].toObject();
    for (const QString& key : scenes.keys())
        library.scenes.insert(key, wordsOf(scenes[key]));
    const QJsonObject impacts = order["expected_impacts"].toObject();
    for (const QString& key : impacts.keys())
        library.expectedImpacts.insert(
            key, {readExpectedImpact(impacts[key]["ball"]), readExpectedImpact(impacts[key]["wall"])});
    const QJsonObject standIns = order["school"]["stand_ins"].toObject();
    for (const QString& id : standIns.keys())
        library.schoolCards.insert(id, wordsOf(standIns[id]));
    library.schoolOrder = wordsOf(order["school"]["first"]);
    for (const QJsonValue entry : order["walkthroughs"].toArray())
        library.walkthroughs.push_back({wordsOf(entry["when"]), wordsOf(entry["cards"])});
    return library;
}

} // namespace

const CardLibrary& CardLibrary::instance()
{
    static const CardLibrary library = readLibrary();
    return library;
}

const Card* CardLibrary::find(const QString& id) const
{
    const auto entry = cards.find(id);
    return entry == cards.end() ? nullptr : &*entry;
}

QStringList cardsOfScene(const QString& sceneKey)
{
    return CardLibrary::instance().scenes.value(sceneKey);
}

QStringList allCardIds()
{
    return CardLibrary::instance().ids;
}

} // namespace carom
