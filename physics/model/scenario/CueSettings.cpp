#include "physics/model/scenario/CueSettings.h"

#include "physics/core/SceneLimits.h"

namespace carom {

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
