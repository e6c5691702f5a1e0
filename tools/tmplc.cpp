#include "cli/tmplc/tmplc.h"

int main(int argc, char** argv) {
  return cardlathe::cli::run_main(cardlathe::cli::tmplc_program(), argc, argv);
}
