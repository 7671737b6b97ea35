#pragma once

namespace carom {

/// Prints the cost of a whole run of each start with friction, spin, a spring or a rope. Returns whether each is within
/// its allowance.
bool measureStarts();
/// Prints the errors of Carom, Box2D and Chipmunk against three closed forms. Returns whether Carom's are under a tenth
/// of the others' at 60 steps a second.
bool compareWithPeers();

} // namespace carom
