#include "driver/tmplc.h"

int main(int argc, char** argv) {
  return cardlathe::driver::run_main(cardlathe::driver::tmplc_program(), argc, argv);
}
