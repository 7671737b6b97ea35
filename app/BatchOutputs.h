#pragma once

#include "app/CommandLine.h"
#include "physics/model/files/AtomicFile.h"
#include "physics/model/files/ResultWriters.h"
#include "physics/model/run/ComparedRuns.h"
#include "ui/render/view/ViewState.h"

#include <map>
#include <set>

namespace carom {

/// The files that `carom run` or `carom sweep` writes. All are opened before the run, so that a bad path is known at
/// once, and none replaces an older file until the whole command has worked.
class BatchOutputs {
public:
    /// Both must outlive this. The scenario has the command's options worked in.
    BatchOutputs(const CommandLine& line, const Scenario& scenario);

    /// Runs an experiment whose rows and events are wanted. In a sweep they carry its label.
    Run run(const ComparedRun& variant, const QString& label = {});
    /// What the chart needs of a run that is finished.
    ComparedRuns::Curve curveOf(const ComparedRun& variant, const Run& run) const;
    /// The same for a run that is only drawn.
    ComparedRuns::Curve curveOf(const ComparedRun& variant) const;
    void writeResults(std::span<const SweepResult> points);
    void draw(const Run& run, const std::vector<ComparedRuns::Curve>& kept);
    void commit();

private:
    void writeRow(const Engine& engine, const QByteArray& prefix, CurveRecorder& columns);
    void warnOnce(const Event& event);
    void write(const QString& path, const QByteArray& bytes);

    const CommandLine& m_line;
    const Scenario& m_scenario;
    ViewState m_view;
    CsvFormat m_format;
    QList<CurveKey> m_columns; ///< Those that `--curve` adds to the CSV.
    Range m_rowTimes; ///< Those that `--from` and `--to` leave in the CSV.
    double m_rowRate; ///< Rows for each second, besides those that follow contacts.
    QByteArray m_lastRow;
    std::set<std::string_view> m_printedWarnings;
    std::map<QString, AtomicFile> m_files;
};

} // namespace carom
