#pragma once

#include "ui/panels/scene/Look.h"

namespace carom {

const Look& benchLook();

} // namespace carom
