#include <cardlathe/cardlathe.h>

#include <iostream>

int main(int argc, char** argv) {
  if (argc != 3) return 2;  // render_deck SOURCE OUTPUT
  const cardlathe::Report report = cardlathe::render(argv[1], argv[2], {"--dpi", "150"});
  std::cerr << report.messages;
  return report.status;
}
