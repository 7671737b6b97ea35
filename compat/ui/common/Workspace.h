#pragma once

// Where release 1.0 had this header.
#include "ui/state/Workspace.h"
