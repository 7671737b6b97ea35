#include "physics/model/run/Job.h"

namespace carom {

bool& mayStepWait()
{
    thread_local bool mayWait = false;
    return mayWait;
}

} // namespace carom
