#include "physics/tracking/Picture.h"

namespace carom::tracking {

Picture Orientation::upright(const Pixel* stored, int width, int height, std::ptrdiff_t stride) const
{
    Picture picture(swapsAxes ? height : width, swapsAxes ? width : height);
    const std::ptrdiff_t alongX = swapsAxes ? stride : 1;
    const std::ptrdiff_t alongY = swapsAxes ? 1 : stride;
    for (int y = 0; y < picture.height; ++y) {
        const Pixel* source = stored + alongY * (mirrorsY ? picture.height - 1 - y : y);
        Pixel* row = picture.row(y);
        if (!swapsAxes && !mirrorsX) {
            std::copy_n(source, picture.width, row);
            continue;
        }
        for (int x = 0; x < picture.width; ++x)
            row[x] = source[alongX * (mirrorsX ? picture.width - 1 - x : x)];
    }
    return picture;
}

} // namespace carom::tracking
