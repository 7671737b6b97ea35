#pragma once

#include "physics/model/films/FilmAnalysis.h"

#include <QCommandLineParser>

namespace carom {

/// `carom track`, and what `carom fit` does with a film or a sound.
class FilmCommand {
    Q_DECLARE_TR_FUNCTIONS(FilmCommand)

public:
    static QCommandLineOption bodyOption();
    static QList<QCommandLineOption> trackOptions();

    // These two throw an InputError or a Failure.
    /// The experiment is null if it is to be guessed.
    static FilmFit fit(const QCommandLineParser& parser, const QString& path, const LabExperiment* experiment,
                       const FitRequest& request);
    static void track(const QStringList& arguments);

private:
    static FilmRecord recordFrom(const QCommandLineParser& parser, const QString& path);
    static FilmAnalysis::Result analyse(FilmAnalysis::Request request);
    static FilmFit listenTo(const QCommandLineParser& parser, const QString& path);
    static void writeTrack(const QCommandLineParser& parser, const FilmAnalysis::Result& result);
};

} // namespace carom
