#pragma once

#include "physics/model/files/JsonField.h"
#include "physics/model/scenario/Measurements.h"

namespace carom {

/// The value of a scenario's key `measurements`.
class MeasurementsJson {
    Q_DECLARE_TR_FUNCTIONS(MeasurementsJson)

public:
    static Measurements read(const JsonField& field);
    static QByteArray write(const Measurements& measurements);
    /// By its key.
    static const LabExperiment& readExperiment(const JsonField& field);

private:
    static std::vector<MeasuredSeries> readRun(const JsonField& field);
    static SourceTable readTable(const JsonField& field);
    static MeasuredSeries readSeries(const JsonField& field);
    static FitRequest readFit(const JsonField& field);
};

} // namespace carom
