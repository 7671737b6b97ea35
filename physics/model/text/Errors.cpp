#include "physics/model/text/Errors.h"

#include <QCoreApplication>

namespace carom {

QString messageOf(const std::exception_ptr& error)
{
    try {
        std::rethrow_exception(error);
    } catch (const Refusal& refusal) {
        return InputError(refusal).message();
    } catch (const Failure& failure) {
        return failure.message();
    } catch (const std::bad_alloc&) {
        return QCoreApplication::translate("Errors", "There is not enough memory.");
    } catch (const std::exception& other) {
        return QCoreApplication::translate("Errors", "Internal error: %1").arg(QString::fromUtf8(other.what()));
    } catch (...) {
        return QCoreApplication::translate("Errors", "Internal error: %1").arg(u'?');
    }
}

} // namespace carom
