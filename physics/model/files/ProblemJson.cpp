#include "physics/model/files/ProblemJson.h"

#include "physics/core/SceneLimits.h"
#include "physics/model/files/JsonWriting.h"
#include "physics/model/text/Translate.h"

namespace carom {
namespace {

QStringList keepableNames(const ProblemSpec& spec)
{
    QStringList names = {Problem::box, Problem::places};
    for (const std::string_view id : spec.ballIds)
        names.append(toQString(id) + QStringLiteral(".radius"));
    for (const std::vector<std::string_view>& list : {spec.fittedParameters, spec.alternatives}) {
        for (const std::string_view name : list)
            names.append(toQString(name));
    }
    for (const ProblemSpec::Given& given : spec.givens)
        names.append(toQString(given.name));
    names.removeDuplicates();
    return names;
}

void readGivens(const JsonField& field, Problem& problem)
{
    // The keys of a file are matched in lower case.
    QStringList keys;
    for (const ProblemSpec::Given& given : problem.spec->givens)
        keys.append(toQString(given.name).toLower());
    const JsonObject object(field, keys);
    for (const ProblemSpec::Given& given : problem.spec->givens) {
        if (const JsonField* value = object.find(toQString(given.name).toLower()))
            problem.givens[std::string(given.name)] = value->number();
    }
}

} // namespace

Problem readProblem(const JsonField& field, const SceneDescription& scene)
{
    const std::vector<const ProblemSpec*>& specs = scene.physics->problems;
    if (specs.empty())
        field.refuse(QCoreApplication::translate("ProblemJson", "The scene “%1” has no problems.").arg(scene.key()));
    QStringList kinds;
    for (const ProblemSpec* spec : specs)
        kinds.append(toQString(spec->key));

    const JsonObject object(field, {"kind", "givens", "kept", "duration"});
    Problem problem = specs[static_cast<std::size_t>(object.require(u"kind").oneOf(kinds))]->posed();
    if (const JsonField* givens = object.find(u"givens"))
        readGivens(*givens, problem);
    if (const JsonField* kept = object.find(u"kept")) {
        const QStringList names = keepableNames(*problem.spec);
        const QStringList inLowerCase = names.join(u' ').toLower().split(u' ');
        kept->forEach(
            [&](const JsonField& item) { problem.kept.insert(names[item.oneOf(inLowerCase)].toStdString()); });
    }
    if (const JsonField* duration = object.find(u"duration"))
        problem.duration = duration->number({0, limits::duration});
    return problem;
}

QByteArray problemJson(const Problem& problem)
{
    json::Object object;
    object.add("kind", json::text(toQString(problem.spec->key)));
    json::Object givens;
    for (const auto& [name, value] : problem.givens) {
        if (value != Problem::noValue)
            givens.add(QByteArray::fromStdString(name), json::number(value));
    }
    if (!givens.isEmpty())
        object.add("givens", givens.oneLine());
    QStringList kept;
    for (const std::string& name : problem.kept)
        kept.append(toQString(name));
    if (!kept.isEmpty())
        object.add("kept", json::texts(kept));
    if (problem.duration)
        object.add("duration", json::number(*problem.duration));
    return object.oneLine();
}

} // namespace carom
