#pragma once

#include "physics/core/SceneLimits.h"
#include "physics/model/scenes/Scenes.h"
#include "physics/model/series/CurveKey.h"
#include "physics/model/series/Recorder.h"

namespace carom {

// What scripts and spreadsheets read. The keys and columns are a public contract: add to them, never rename one.

/// One run's point on a result plot.
struct SweepResult {
    double value = 0;
    std::optional<double> result; ///< Nothing if the run ends before the moment at which it is read.
};

/// The state of a run as one JSON object.
QByteArray summaryJson(const SceneDescription& scene, const Engine& engine,
                       const std::optional<SweepResult>& point = {});
/// One event as one line of JSON. In a sweep, `run` says which run it belongs to.
QByteArray eventJson(const SceneDescription& scene, const Event& event, const Engine& engine, const QString& run = {});
/// KEY=VALUE, as `--set` takes it, in no language or locale.
QString settingText(const Parameters& parameters, const Setting& setting);
/// With a byte-order mark if the text is not plain ASCII; without one, Excel misreads it.
QByteArray forSpreadsheets(const QByteArray& table);

/// Writes the ledger as rows of a table, in full precision.
struct CsvFormat {
    char separator = ',';
    char decimalMark = '.';

    static constexpr CsvFormat decimalCommas() { return {';', ','}; }

    /// With `labelled`, rows begin with the name of their run. Each of the curves adds a column after the ledger's.
    QByteArray header(bool labelled = false, const QList<CurveKey>& curves = {}) const;
    /// A value that is NaN leaves its cell empty.
    QByteArray row(Seconds time, const Ledger& ledger, std::span<const double> curveValues = {}) const;
    /// A cell, with its separator, that a spreadsheet will show as text and never run as a formula.
    QByteArray labelCell(const QString& label) const;
    /// The samples on the grid and the last one; where contacts take time, also those that draw the contacts.
    QByteArray rows(const SceneDescription& scene, const Recorder& recorder, const QByteArray& prefix = {},
                    std::span<const Series> curves = {}, Range time = {0, limits::duration}) const;
    /// A whole table of results against the varied value.
    QByteArray results(std::span<const SweepResult> points) const;
};

} // namespace carom
