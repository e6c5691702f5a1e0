#include "driver/tmplc.h"

namespace cardlathe::driver {

Program tmplc_program() {
  return {"tmplc",
          "Compiles card templates and their data",
          {tmplc_check_command(), tmplc_build_command(), tmplc_data_command()}};
}

}  // namespace cardlathe::driver
