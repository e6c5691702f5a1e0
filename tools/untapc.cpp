#include "cli/untapc/untapc.h"

int main(int argc, char** argv) { cardlathe::cli::run_main(cardlathe::cli::untapc_program(), argc, argv); }
