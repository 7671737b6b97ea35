#include "physics/model/films/SoundAnalysis.h"

#include "physics/model/films/MediaFile.h"
#include "physics/model/measurements/Estimate.h"

namespace carom {

Job<SoundAnalysis> SoundAnalysis::listening(const QString& path)
{
    return [sound = SoundAnalysis{{.path = path}}, file = std::shared_ptr<MediaFile>()](double& progress) mutable {
        file = file ? file : std::make_shared<MediaFile>(sound.record.path, MediaFile::Stream::Sound);
        progress = file->progress();
        if (const std::optional<std::vector<float>> samples = file->nextSamples(tracking::Envelope::sampleRate)) {
            sound.envelope.add(*samples);
            return std::optional<SoundAnalysis>();
        }
        sound.record.isCutOff = file->isCutOff();
        sound.onsets = tracking::onsetsIn(sound.envelope);
        for (tracking::Onset& onset : sound.onsets)
            onset.time = roundToDecimals(onset.time, 4);
        sound.record.impacts = tracking::bouncesAmong(sound.onsets);
        return std::optional(std::move(sound));
    };
}

} // namespace carom
