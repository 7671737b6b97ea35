#include "physics/tracking/Survey.h"

namespace carom::tracking {
namespace {

bool hasMoved(const Picture& frame, const Picture& earlier)
{
    constexpr int clearChange = 60;
    constexpr int fewPixels = 4;
    int count = 0;
    for (std::size_t index = 0; index < earlier.values.size() && count < fewPixels; index += 3)
        count += squaredDistance(frame.values[index], earlier.values[index]) > clearChange * clearChange ? 1 : 0;
    return earlier.values.empty() || count == fewPixels;
}

} // namespace

std::size_t Survey::frameAt(Seconds time) const
{
    const std::size_t next = static_cast<std::size_t>(std::ranges::lower_bound(times, time) - times.begin());
    return next == times.size() || (next > 0 && time - times[next - 1] <= times[next] - time) ? next - 1 : next;
}

void Surveyor::add(const Picture& frame, Seconds time)
{
    m_survey.times.push_back(time);
    m_survey.poses.push_back(m_camera.follow(frame));
    // The samples are spread over the frames in which something moves, so a title or a long wait has few of them.
    if (!hasMoved(frame, m_lastChanged))
        return;
    m_lastChanged = frame;
    if (m_changedCount++ % m_stride != 0)
        return;
    constexpr std::size_t maxSamples = 28;
    if (m_samples.size() == maxSamples) {
        for (std::size_t index = 1; index < maxSamples / 2; ++index)
            m_samples[index] = std::move(m_samples[2 * index]);
        m_samples.resize(maxSamples / 2);
        m_stride *= 2;
    }
    m_samples.push_back({m_survey.times.size() - 1, frame, m_survey.poses.back()});
}

/// A camera on a stand seems to move by the errors of its poses, and the points are better without those.
void Surveyor::steadyTheCamera()
{
    const Vec2 corner = Cell{m_lastChanged.width, m_lastChanged.height}.centre();
    const Pose back = m_survey.poses[m_survey.poses.size() / 2].inverse();
    std::vector<double> ways;
    for (Pose& pose : m_survey.poses) {
        pose = pose.after(back);
        ways.push_back(std::max(length(pose({})), length(pose(corner) - corner)));
    }
    constexpr double unnoticed = 0.6; // In pixels.
    if (quantile(std::move(ways), 0.95) < unnoticed)
        std::ranges::fill(m_survey.poses, Pose());
    for (PosedFrame& sample : m_samples)
        sample.pose = m_survey.poses[sample.index];
}

std::optional<Survey> Surveyor::finishStep()
{
    if (!m_builder) {
        steadyTheCamera();
        m_builder.emplace(std::move(m_samples));
    } else if (!m_hasBackground) {
        m_hasBackground = !m_builder->step();
    } else if (m_searchCount < 2 * m_builder->samples().size()) {
        const PosedFrame& sample = m_builder->samples()[m_searchCount / 2];
        m_search.add(m_builder->background().compare(sample.picture, sample.pose), sample.index,
                     m_searchCount % 2 == 1);
        ++m_searchCount;
    } else {
        m_survey.background = m_builder->background();
        m_survey.suggestions = m_search.suggestions();
        for (Anchor& anchor : m_survey.suggestions)
            anchor.position = m_survey.poses[anchor.frame](m_survey.background.toRoom(anchor.position));
        return std::move(m_survey);
    }
    return std::nullopt;
}

} // namespace carom::tracking
