#include "physics/model/films/SoundAnalysis.h"

#include "physics/model/films/MediaReader.h"
#include "physics/model/measurements/Estimate.h"

namespace carom {

Job<SoundAnalysis> SoundAnalysis::listening(const QString& path)
{
    return [sound = SoundAnalysis{{.path = path}}, reader = std::shared_ptr(MediaReader::open(path))](
               double& progress) mutable -> std::optional<SoundAnalysis> {
        const std::optional<MediaReader::Reply> heard = reader->poll({MediaReader::Request::Kind::NextSamples});
        if (!heard)
            return std::nullopt;
        progress = heard->progress;
        sound.envelope.add(heard->samples);
        if (!heard->hasEnded)
            return std::nullopt;
        sound.record.isCutOff = heard->isCutOff;
        sound.onsets = tracking::onsetsIn(sound.envelope);
        for (tracking::Onset& onset : sound.onsets)
            onset.time = roundToDecimals(onset.time, 4);
        sound.record.impacts = tracking::bouncesAmong(sound.onsets);
        return std::move(sound);
    };
}

} // namespace carom
