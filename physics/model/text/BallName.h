#pragma once

#include <QCoreApplication>

#include <string>

namespace carom {

/// The name under which the ball with this id is shown. A scene marks an id that is a word for translation under the
/// context "BallName"; any other id is shown as it is. Files and commands always use the id.
inline QString shownBallName(const std::string& id)
{
    return QCoreApplication::translate("BallName", id.c_str());
}

} // namespace carom
