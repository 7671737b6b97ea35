#pragma once

#include "physics/disks/exact/ContactSolver.h"

namespace carom::disks {

/// True if impacts that are due together give the same velocities in whichever order they are taken pair by pair, as
/// when equal elastic balls in a line swap velocities. `restitutions` has one entry for each row.
///
/// Each trial goes round the rows until none closes. One that still closes after `maxSweeps` is collapsing, and ends as
/// a perfectly inelastic impact. With two rows the trials cover every order, and with more, eight orders.
bool isOrderIndependent(std::span<const ContactSolver::Body> bodies, std::span<const ContactSolver::Constraint> rows,
                        std::span<const double> restitutions, std::int32_t maxSweeps);

} // namespace carom::disks
