#include "physics/model/scenario/LabExperiment.h"

#include "physics/core/Assertion.h"

#include <algorithm>

namespace carom {

std::span<const LabExperiment> labExperiments()
{
    using Row = LabExperiment::Row;
    static const std::vector<LabExperiment> rows = {
        {.key = "heights",
         .title = CAROM_TEXT("Drop and rebound heights"),
         .row = Row::Trial,
         .roles = {{.key = "drop", .title = CAROM_TEXT("Drop height"), .listedFrom = 2},
                   {.key = "rebound", .title = CAROM_TEXT("Rebound height"), .repeats = true}},
         .forms = {{CAROM_TEXT("Ruler: drop and rebound heights"),
                    CAROM_TEXT("Drop height (cm); Rebound 1 (cm); Rebound 2 (cm); Rebound 3 (cm)")},
                   {CAROM_TEXT("Ruler: the heights of one bounce after another"), CAROM_TEXT("Height (cm)")}}},
        {.key = "speeds",
         .title = CAROM_TEXT("Speeds before and after"),
         .row = Row::Trial,
         .roles =
             {{.key = "a_before", .title = CAROM_TEXT("A before"), .unit = "m/s", .massBeside = 0},
              {.key = "b_before", .title = CAROM_TEXT("B before"), .unit = "m/s", .listedFrom = 4, .massBeside = 1},
              {.key = "a_after", .title = CAROM_TEXT("A after"), .unit = "m/s", .listedFrom = 2},
              {.key = "b_after", .title = CAROM_TEXT("B after"), .unit = "m/s", .listedFrom = 3},
              {.key = "a_mass", .title = CAROM_TEXT("Mass of A"), .unit = "kg", .listedFrom = 5},
              {.key = "b_mass", .title = CAROM_TEXT("Mass of B"), .unit = "kg", .listedFrom = 6}},
         .forms = {{CAROM_TEXT("Light gate: a cart and a wall"), CAROM_TEXT("Speed before (m/s); Speed after (m/s)")},
                   {CAROM_TEXT("Light gates: two carts"),
                    CAROM_TEXT(
                        "Mass A (kg); Mass B (kg); A before (m/s); B before (m/s); A after (m/s); B after (m/s)")}}},
        {.key = "impacts",
         .title = CAROM_TEXT("Times of impacts"),
         .row = Row::Impact,
         .roles = {{.key = "impacts", .title = CAROM_TEXT("Impacts"), .unit = "s", .repeats = true}},
         .forms = {{CAROM_TEXT("Phone or stopwatch: the times of impacts"), CAROM_TEXT("Time of impact (s)")}},
         .minPoints = 3},
        {.key = "bounce",
         .title = CAROM_TEXT("A bouncing ball"),
         .roles = {{.key = "height", .title = CAROM_TEXT("Height of the ball")}},
         .forms = {{CAROM_TEXT("Video or sensor: a bouncing ball"), CAROM_TEXT("Time (s); Height (m)")}}},
        {.key = "carts",
         .title = CAROM_TEXT("Two carts"),
         .roles = {{.key = "a", .title = CAROM_TEXT("Cart A"), .massBeside = 0},
                   {.key = "b", .title = CAROM_TEXT("Cart B"), .massBeside = 1}},
         .forms = {{CAROM_TEXT("Video or sensor: two carts"), CAROM_TEXT("Time (s); Position A (m); Position B (m)")}}},
        {.key = "pucks",
         .title = CAROM_TEXT("Two pucks in a plane"),
         .roles = {{.key = "a_x", .title = CAROM_TEXT("Puck A, x"), .massBeside = 0},
                   {.key = "a_y", .title = CAROM_TEXT("Puck A, y")},
                   {.key = "b_x", .title = CAROM_TEXT("Puck B, x"), .massBeside = 1},
                   {.key = "b_y", .title = CAROM_TEXT("Puck B, y")}},
         .forms = {{CAROM_TEXT("Video: two pucks in a plane"),
                    CAROM_TEXT("Time (s); x A (m); y A (m); x B (m); y B (m)")}}},
    };
    return rows;
}

QStringList labExperimentKeys()
{
    QStringList keys;
    for (const LabExperiment& experiment : labExperiments())
        keys.append(experiment.key);
    return keys;
}

const LabExperiment& labExperiment(std::string_view key)
{
    const auto found = std::ranges::find(labExperiments(), key, &LabExperiment::key);
    CAROM_ASSERT(found != labExperiments().end());
    return *found;
}

} // namespace carom
