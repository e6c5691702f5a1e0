# embed_folder(TARGET NAME FOLDER GLOB) puts the files under FOLDER into TARGET, as the table
# `cardlathe_embedded_NAME` that base/embedded.h reads. `.incbin` takes milliseconds where a C array takes minutes.
function(embed_folder target name folder glob)
  set(root ${PROJECT_SOURCE_DIR}/${folder})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${root} ${root}/${glob})
  set(data "")
  set(table "")
  set(index 0)
  foreach(file ${files})
    string(APPEND data ".Lname${index}: .asciz \"${file}\"\n.balign 16\n"
      ".Lbegin${index}: .incbin \"${root}/${file}\"\n.Lend${index}:\n")
    string(APPEND table ".quad .Lname${index}, .Lbegin${index}, .Lend${index}\n")
    math(EXPR index "${index} + 1")
  endforeach()
  set(source ${PROJECT_BINARY_DIR}/embedded_${name}.s)
  file(CONFIGURE OUTPUT ${source} CONTENT ".section .rodata\n${data}.section .data.rel.ro,\"aw\"\n.balign 8
.globl cardlathe_embedded_${name}\ncardlathe_embedded_${name}:\n${table}.quad 0, 0, 0
.section .note.GNU-stack,\"\",@progbits\n")
  list(TRANSFORM files PREPEND ${root}/)
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${files}")
  target_sources(${target} PRIVATE ${source})
endfunction()
