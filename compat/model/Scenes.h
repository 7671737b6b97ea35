// For programs written against release 1.0. Carom itself does not include this.
#pragma once

#include "physics/model/scenario/Scenes.h"
