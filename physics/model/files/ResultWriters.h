#pragma once

#include "physics/model/scenario/Scenes.h"
#include "physics/model/series/Recorder.h"

namespace carom {

// What scripts and spreadsheets read. The keys and columns are a public contract: add to them, never rename one.

/// The state of a run as one JSON object.
QByteArray summaryJson(const SceneDescription& scene, const Engine& engine);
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

    /// With `labelled`, rows begin with the name of their run.
    QByteArray header(bool labelled = false) const;
    QByteArray row(Seconds time, const Ledger& ledger) const;
    /// A cell, with its separator, that a spreadsheet will show as text and never run as a formula.
    QByteArray labelCell(const QString& label) const;
    /// The samples on the grid, and the last one.
    QByteArray rows(const Recorder& recorder, const QByteArray& prefix = {}) const;
};

} // namespace carom
