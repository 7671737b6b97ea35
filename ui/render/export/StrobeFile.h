#pragma once

#include "ui/render/export/ImageEncoder.h"
#include "ui/render/film/StrobePicture.h"

namespace carom {

QByteArray encodeStrobe(const StrobePicture& picture, PictureFormat format);

} // namespace carom
