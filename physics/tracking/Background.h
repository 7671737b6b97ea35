#pragma once

#include "physics/tracking/Regions.h"

namespace carom::tracking {

/// A frame beside the empty room, as the camera would have seen that at the same moment.
struct Foreground {
    const Picture& frame;
    Picture room;
    std::vector<Cell> changed = {}; ///< Where the two differ. It is empty for a frame that shows something else.

    /// Whether the frame has the room's own colour there, only darker.
    bool isShaded(Cell cell) const;
    Mask mask(bool withShadows) const;
};

/// The room without what moves in it.
struct Background {
    Picture picture;
    Pose toRoom; ///< From the picture's pixels.

    Foreground compare(const Picture& frame, const Pose& pose) const;
};

struct PosedFrame {
    std::size_t index = 0;
    Picture picture;
    Pose pose;
};

/// Makes the background from a few frames, in small steps. It is their median, less any body that rests in most of
/// them.
class BackgroundBuilder {
public:
    /// There must be a frame.
    explicit BackgroundBuilder(std::vector<PosedFrame> samples);

    /// Returns false once the background is complete.
    bool step();
    const Background& background() const { return m_background; }
    /// After the last step they all have the background's size and pose.
    const std::vector<PosedFrame>& samples() const { return m_samples; }

private:
    enum class Stage : std::uint8_t { Aligning, Medians, Tolerances, Uncovering };

    void align(PosedFrame& sample) const;
    void takeMedians(int firstRow, int endRow);
    void findUncovered(std::size_t sample);
    void setTolerances();

    std::vector<PosedFrame> m_samples;
    Background m_background;
    bool m_isCameraMoving = false;
    int m_noise = 0;
    Raster<std::uint32_t> m_uncovered; ///< One bit for each sample that shows the room where the median shows a body.
    Mask m_isContested; ///< Where many samples differ from the median, which may therefore show a slow body.
    Stage m_stage = Stage::Aligning;
    std::size_t m_part = 0; ///< The sample or the band of rows whose turn it is.
    int m_roundCount = 0;
};

} // namespace carom::tracking
