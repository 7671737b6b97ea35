#pragma once

#include "physics/core/Text.h"

namespace carom {

/// The window's phrases that name a scene's bodies. Each is whole, because languages decline the noun.
struct BodyWords {
    Text edit = CAROM_TEXT("Edit balls");
    Text add = CAROM_TEXT("Add ball");
    Text remove = CAROM_TEXT("Delete ball");
    Text table = CAROM_TEXT("Table of balls");
    Text each = CAROM_TEXT("Each ball");
    Text named = CAROM_TEXT("Ball %1");
    Text fillView = CAROM_TEXT("Fill the view with the balls");
    Text keys =
        CAROM_TEXT("N selects a ball. The arrow keys move it, or with Shift change its velocity. Delete removes it.");
    Text needsSecond = CAROM_TEXT("Add a second ball to see the numbers.");
    Text awaitsMeeting = CAROM_TEXT("Waiting for two balls to meet.");
    Text awaitsWall = CAROM_TEXT("Waiting for a ball to hit a wall.");
};

} // namespace carom
