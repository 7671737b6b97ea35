#include "physics/billiards/Strike.h"

#include "physics/core/SceneLimits.h"

namespace carom {
namespace {

std::optional<Message> checkTipOffset(const Value& strike)
{
    const double offset = length(Vec2{strike["side"].as<double>(), strike["height"].as<double>()});
    if (offset < 1)
        return std::nullopt;
    return Message{CAROM_TEXT("With this side and height the tip is %1 radii off centre; it must be less than 1."),
                   {offset}};
}

CommandSpec strikeSpec()
{
    constexpr Degrees maxAim = 1e6;
    CommandSpec row = {
        .argument = {.key = "strike",
                     .kind = FieldSpec::Kind::Record,
                     .parts = {{.key = "ball", .kind = FieldSpec::Kind::BallId, .initial = Strike().ball},
                               {.key = "speed", .allowed = {0, limits::speed}, .isRequired = true},
                               {.key = "aim", .allowed = {-maxAim, maxAim}, .initial = 0.0},
                               {.key = "elevation", .allowed = {0, 90}, .initial = 0.0},
                               {.key = "side", .allowed = {-1, 1}, .initial = 0.0},
                               {.key = "height", .allowed = {-1, 1}, .initial = 0.0}},
                     .check = checkTipOffset},
        .role = CommandSpec::Role::Opening,
        .caption = CAROM_TEXT("Strike"),
        .absence = CAROM_TEXT("There is no cue in the scene “%1”."),
        .summary = CAROM_TEXT("Cue: %1 m/s")};
    for (const CueSetting& setting : cueSettings())
        row.captionedNumbers.push_back(setting.spec);
    return row;
}

} // namespace

const CommandSpec& Strike::spec()
{
    static const CommandSpec row = strikeSpec();
    return row;
}

Strike Strike::fromValue(const Value& value)
{
    Strike strike = {value["ball"].as<std::string>()};
    for (const CueSetting& setting : cueSettings())
        strike.*setting.value = value[setting.spec.key].as<double>();
    return strike;
}

Value Strike::toValue() const
{
    Record members = {{"ball", ball}};
    for (const CueSetting& setting : cueSettings())
        members.set(setting.spec.key, this->*setting.value);
    return members;
}

const std::vector<CueSetting>& cueSettings()
{
    static const std::vector<CueSetting> settings = {
        {{.key = "speed",
          .label = CAROM_TEXT("Cue speed"),
          .sentence = CAROM_TEXT("How fast the cue moves when it meets the ball."),
          .symbol = "V_0",
          .unit = "m/s",
          .initial = 3,
          .slider = {0.1, 8},
          .allowed = {0, limits::speed}},
         &Strike::speed},
        {{.key = "aim",
          .label = CAROM_TEXT("Aim"),
          .sentence = CAROM_TEXT("The direction of the shot, anticlockwise; 90° is along the table, to the right."),
          .unit = "°",
          .initial = 90,
          .slider = {0, 360},
          .allowed = {-360, 360}},
         &Strike::aim},
        {{.key = "elevation",
          .label = CAROM_TEXT("Elevation"),
          .sentence = CAROM_TEXT("How far the cue is raised; with side spin, a raised cue makes the ball curve."),
          .symbol = "\\theta",
          .unit = "°",
          .slider = {0, 90},
          .allowed = {0, 90}},
         &Strike::elevation},
        {{.key = "side", .label = CAROM_TEXT("Tip side"), .sentence = {}, .symbol = "a"}, &Strike::side},
        {{.key = "height", .label = CAROM_TEXT("Tip height"), .sentence = {}, .symbol = "b"}, &Strike::height},
    };
    return settings;
}

Strike defaultStrike()
{
    Strike strike;
    for (const CueSetting& setting : cueSettings())
        strike.*setting.value = setting.spec.initial;
    return strike;
}

MetresPerSecond openingSpeed(const Setup& setup, std::size_t ballCount)
{
    // The cue ball leaves at about 12 m/s, as in a strong player's break.
    constexpr MetresPerSecond breakSpeed = 8;
    constexpr std::size_t smallestRack = 10; // Nine-ball, with the cue ball.
    return !setup.balls && ballCount >= smallestRack ? breakSpeed : defaultStrike().speed;
}

} // namespace carom
