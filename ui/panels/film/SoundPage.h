#pragma once

#include "physics/model/films/SoundAnalysis.h"
#include "physics/model/run/BackgroundTask.h"
#include "ui/panels/film/MediaPage.h"

namespace carom {

class WaveformView;
class Workspace;

/// Shows a sound with its impacts marked, and lets the user add and remove marks.
class SoundPage : public MediaPage {
    Q_OBJECT

public:
    /// If the record has no marks, Carom finds them.
    SoundPage(Workspace& workspace, FilmRecord record);

private:
    void takeSound(const SoundAnalysis& sound);
    void toggleMark(Seconds time, Seconds reach);
    void refit();
    QString advice() const;

    FilmRecord m_record;
    std::vector<tracking::Onset> m_onsets;
    WaveformView* m_waveform;
    BackgroundTask<SoundAnalysis> m_reader;
    BackgroundTask<FilmFit> m_fitter;
};

} // namespace carom
