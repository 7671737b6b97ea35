#pragma once

#include "physics/model/scenario/Scenario.h"

namespace carom {

QString programVersion();

/// A parameter's value as a file has it. Without a declaration it is a plain number.
QByteArray settingJson(const ParameterSpec* spec, std::optional<double> value);

QByteArray viewJson(const ViewChoice& view);

/// The scenario as a file that reads back as the same scenario.
QByteArray writeScenario(const Scenario& scenario);

} // namespace carom
