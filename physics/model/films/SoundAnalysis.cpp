#include "physics/model/films/SoundAnalysis.h"

#include "physics/model/measurements/Estimate.h"

namespace carom {

SoundAnalysis::SoundAnalysis(const QString& path)
    : m_file(path, MediaFile::Stream::Sound)
    , m_result{{.path = path}}
{
}

bool SoundAnalysis::step()
{
    if (const std::optional<std::vector<float>> samples = m_file.nextSamples(tracking::Envelope::sampleRate)) {
        m_result.envelope.add(*samples);
        return true;
    }
    m_result.record.isCutOff = m_file.isCutOff();
    m_result.onsets = tracking::onsetsIn(m_result.envelope);
    for (tracking::Onset& onset : m_result.onsets)
        onset.time = roundToDecimals(onset.time, 4);
    m_result.record.impacts = tracking::bouncesAmong(m_result.onsets);
    return false;
}

} // namespace carom
