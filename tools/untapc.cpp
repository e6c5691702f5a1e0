#include "driver/untapc.h"

int main(int argc, char** argv) {
  return cardlathe::driver::run_main(cardlathe::driver::untapc_program(), argc, argv);
}
