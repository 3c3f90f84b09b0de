#include "lua/host.h"

void host_free(Host *host) {
  package_free(&host->library);
  solver_memory_free(&host->plans);
}
