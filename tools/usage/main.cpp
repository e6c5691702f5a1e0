// Writes FOLDER/TOOL.1, the man page, and FOLDER/TOOL, the bash completion, for each tool.
#include <fstream>
#include <iostream>

#include "cli/cardrender/cardrender.h"
#include "cli/common_options.h"
#include "cli/tmplc/tmplc.h"
#include "cli/untapc/untapc.h"
#include "usage.h"

int main(int argc, char** argv) {
  using namespace cardlathe;
  if (argc != 2) {
    std::cerr << "usage: cardlathe_write_usage FOLDER\n";
    return kExitUsage;
  }
  cli::CommonOptions values;
  std::vector<cli::Option> common = values.rows();
  bool flag = false;
  common.push_back({"-h,--help", "", "Print a command's options and examples", &flag});
  common.push_back({"--version", "", "Print the version", &flag});

  const std::vector<cli::Program> programs = {cli::cardrender_program(), cli::tmplc_program(),
                                              cli::untapc_program()};
  for (const cli::Program& program : programs) {
    const std::string stem = Path(argv[1]) / program.name;
    if (!(std::ofstream(stem + ".1") << usage::man_page(program, common, programs) << std::flush) ||
        !(std::ofstream(stem) << usage::bash_completion(program, common) << std::flush)) {
      std::cerr << "cannot write to " << argv[1] << '\n';
      return kExitUsage;
    }
  }
  return kExitDone;
}
