#pragma once

#include "physics/model/lessons/Practice.h"

namespace carom {

class JsonField;

/// Reads and writes what stands under a lesson's key `practice`.
class PracticeJson {
public:
    /// The numbers come back drawn. Throws an InputError unless they can be put into `scenario`, which gets them.
    static Practice read(const JsonField& field, Scenario& scenario);
    static QByteArray write(const Practice& practice);
};

} // namespace carom
