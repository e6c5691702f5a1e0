#include "cli/cardrender/cardrender.h"

int main(int argc, char** argv) {
  cardlathe::cli::run_main(cardlathe::cli::cardrender_program(), argc, argv);
}
