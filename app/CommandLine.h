#pragma once

#include "physics/core/Units.h"
#include "ui/render/export/PictureSize.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <optional>

namespace carom {

/// What the arguments ask for.
struct CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    enum class Verb { Window, Run, Sweep, Fit, Track, Lessons, Help, Version };

    Verb verb = Verb::Window;
    QString source;
    QString language;
    std::optional<Seconds> duration;
    QStringList overrides;
    QString vary;
    QString chart;
    QString picture;
    QString sheet;
    QString worksheet;
    QString answerKey;
    std::optional<int> printedVersions;
    std::optional<int> practiceVersion;
    QString csv;
    QString events;
    QStringList curves;
    std::optional<double> rate; ///< Rows of the CSV for each second, if even steps were asked for.
    std::optional<QString> from;
    std::optional<QString> to;
    QString title;
    std::optional<bool> isYUp;
    std::optional<bool> isCentreOfMass;
    std::optional<QString> result;
    std::uint64_t after = 0;
    bool isAtTop = false;
    bool fitsLine = false;
    PictureSize size = {1600, 900};
    const PaperPreset* paper = nullptr; ///< Takes the place of `size`.
    bool allRuns = false;
    bool decimalCommas = false;

    /// Throws an InputError for arguments that make no sense.
    static CommandLine parse(const QStringList& arguments);
    bool writesReport = false; ///< For `carom fit`, which reads the option's value itself.

    /// Parses without validation. The class of application and the language must be chosen before `parse` can
    /// report errors in that language.
    static CommandLine preParse(const QStringList& arguments);
    /// Throws an InputError for an unknown or mistyped option, or an unknown language.
    static void parseWith(QCommandLineParser& parser, const QList<QCommandLineOption>& options,
                          const QStringList& arguments);
    /// Throws an InputError unless each of these options that is set names a file of its own, and not the source.
    static void checkOwnNames(const QCommandLineParser& parser, const QString& source, const QStringList& outputs);
    static QString help();

    bool draws() const
    {
        return writesReport || !chart.isEmpty() || !picture.isEmpty() || !sheet.isEmpty() || printsLesson();
    }
    bool printsLesson() const { return !worksheet.isEmpty() || !answerKey.isEmpty(); }
};

} // namespace carom
