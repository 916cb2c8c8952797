#include "list.h"

// TODO: define the functions that list.h declares.
