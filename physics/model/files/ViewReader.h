#pragma once

#include "physics/model/scenario/Scenario.h"

#include <QCoreApplication>

namespace carom {

class JsonField;

/// Reads what names a part of a scenario's chart: its `view`, a curve, a sweep. Files, the command line and the
/// window's dialogs all go through this. Everything throws an InputError with the cause and the nearest known name.
class ViewReader {
    Q_DECLARE_TR_FUNCTIONS(ViewReader)

public:
    /// The scenario must outlive the reader.
    explicit ViewReader(const Scenario& scenario)
        : m_scenario(scenario)
    {
    }

    ViewChoice view(const JsonField& field);
    CurveKey curve(const JsonField& field);
    /// Refuses `QUANTITY:*`.
    CurveKey singleCurve(const JsonField& field);
    Variable variable(const JsonField& field);
    /// Refuses a flag or a choice, which has no place on an axis.
    Variable numericVariable(const JsonField& field);
    /// KEY=V1,V2,… or KEY=FROM:TO:STEP. Where values have decimal commas, semicolons part them.
    /// With `isAsShown`, they are in the form that the slider shows, and otherwise in that of files.
    std::vector<Setting> sweep(const QString& text, bool isAsShown = false);

    /// Either end may be left out.
    static Range timeRange(const JsonField* from, const JsonField* to, Seconds defaultEnd);
    static bool isCentreOfMass(const JsonField& frame);
    static std::uint64_t collisionNumber(const JsonField& field);
    static bool isTop(const JsonField& moment);

private:
    ChartSpan span(const JsonField& field);
    ResultPlot result(const JsonField& field);
    std::string ballId(const QString& id, const JsonField& field);
    static QStringList valuesOfRange(const QString& text, const QString& key);

    const Scenario& m_scenario;
    std::optional<QStringList> m_ballIds; ///< Of all the scenario's runs. Finding them starts their engines.
};

} // namespace carom
