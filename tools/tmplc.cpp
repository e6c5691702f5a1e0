#include "cli/tmplc/tmplc.h"

int main(int argc, char** argv) { cardlathe::cli::run_main(cardlathe::cli::tmplc_program(), argc, argv); }
