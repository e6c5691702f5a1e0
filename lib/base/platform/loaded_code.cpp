// POSIX has no way to ask what is loaded, so this goes by the format of programs: Mach-O or ELF.
#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <mach-o/loader.h>
#else
#include <link.h>
#endif

#include <string_view>

#include "base/platform.h"

namespace cardlathe::inline base {

#ifdef __APPLE__

std::string loaded_code_ids() {
  std::string ids;
  for (std::uint32_t image = 0; image < _dyld_image_count(); ++image) {
    const mach_header* header = _dyld_get_image_header(image);
    if (header == nullptr) continue;
    const char* at = reinterpret_cast<const char*>(header) + sizeof(mach_header_64);
    for (std::uint32_t i = 0; i < header->ncmds; ++i) {
      const auto* command = reinterpret_cast<const load_command*>(at);
      if (command->cmd == LC_UUID) ids.append(at, command->cmdsize);
      at += command->cmdsize;
    }
  }
  return ids;
}

#else

std::string loaded_code_ids() {
  // The linker's hash of an object's code is among its notes.
  const auto add_notes = [](dl_phdr_info* object, std::size_t /*size*/, void* ids) {
    // The kernel's own object paints nothing.
    if (std::string_view(object->dlpi_name).starts_with("linux-")) return 0;
    for (int i = 0; i < object->dlpi_phnum; ++i) {
      const ElfW(Phdr)& segment = object->dlpi_phdr[i];
      // Conda's libraries have no such hash, but hardly two builds have segments of the same sizes.
      if (segment.p_type == PT_LOAD) *static_cast<std::string*>(ids) += std::to_string(segment.p_memsz) + " ";
      if (segment.p_type != PT_NOTE) continue;
      // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
      const auto* notes = reinterpret_cast<const char*>(object->dlpi_addr + segment.p_vaddr);
      static_cast<std::string*>(ids)->append(notes, segment.p_memsz);
    }
    return 0;
  };
  std::string ids;
  dl_iterate_phdr(add_notes, &ids);
  return ids;
}

#endif

}  // namespace cardlathe::inline base
