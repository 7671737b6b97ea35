#pragma once

#include <QObject>

namespace carom {

/// Lets every widget take what is dropped on it only as a copy. Qt's text fields accept a move, after which the
/// program that the cells or the text came from deletes them. Text can still be moved within one field.
class CopyOnlyDrops : public QObject {
public:
    explicit CopyOnlyDrops(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace carom
