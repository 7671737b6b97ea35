#include "physics/model/scenario/Relevance.h"

#include "physics/model/series/Statistics.h"
#include "physics/model/text/Translate.h"

#include <QCoreApplication>

#include <algorithm>

namespace carom {

bool hasWalls(const Parameters& parameters)
{
    return !parameters.find("walls") || parameters.flag("walls");
}

double accuracyOf(const Parameters& parameters)
{
    return parameters.find("stiffness") ? integrationErrorShare : residueShare;
}

bool hasTrack(const Parameters& parameters)
{
    return parameters.find("track") && parameters.flag("track");
}

bool isFixedByTrack(const Variable& property, const Parameters& parameters)
{
    const std::string& key = property.key;
    return hasTrack(parameters) && (key == "height" || key == "direction" || key == "y" || key.ends_with("_y"));
}

bool usesEuler(const Parameters& parameters)
{
    return parameters.find("method") && parameters.choice("method").key == "euler";
}

QString whyInactive(std::string_view key, const Engine& engine)
{
    const Parameters& parameters = engine.parameters();
    const auto isOff = [&parameters](std::string_view other) {
        return parameters.find(other) && !parameters.flag(other);
    };
    const ParameterSpec* spec = parameters.find(key);
    if (const std::optional<Text> reason = spec && spec->whyInactive ? spec->whyInactive(parameters) : std::nullopt)
        return translated(*reason);
    if (key == "time_step" && !usesEuler(parameters))
        return QCoreApplication::translate("Relevance", "Only Euler's method has a time step.");
    // A scene's fixed things count as walls.
    if (key == "wall_restitution" && isOff("walls") && engine.describeFixtures() == Record())
        return QCoreApplication::translate("Relevance", "The walls are off.");
    if (key == "pull_radius" && isOff("pull"))
        return QCoreApplication::translate("Relevance", "The pull is zero.");
    return {};
}

bool setsDefaultSize(std::string_view key)
{
    return key == "radius" || key == "size_spread";
}

bool allHaveOwnRadius(const Engine& engine, std::span<const BallState> balls)
{
    constexpr std::size_t maxInspected = 2000;
    return !balls.empty() && balls.size() <= maxInspected && std::ranges::all_of(balls, [&](const BallState& ball) {
        return engine.inspect(ball.key).hasFlag("own_radius");
    });
}

bool usesBounceRule(const Parameters& parameters)
{
    return parameters.find("bounce") && usesEuler(parameters);
}

} // namespace carom
