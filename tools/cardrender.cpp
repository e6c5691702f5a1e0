#include "driver/cardrender.h"

int main(int argc, char** argv) {
  return cardlathe::driver::run_main(cardlathe::driver::cardrender_program(), argc, argv);
}
