/* Links the compiled assets into the executable as `pack_builtin`. */
    .section .rodata
    .balign 64
    .global pack_builtin
pack_builtin:
    .incbin PACK_FILE

    .section .note.GNU-stack, "", %progbits
