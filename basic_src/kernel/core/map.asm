; Where things lie on this machine. As assembled, most of these count from a base that only set_up can
; know. It adds the bases and seals the core again, so they outlast END and BREAK as its code does.

.alias most_room full_size+memories_size

memory_map:
own_page:                       ; The PAGE that they are for. A core that is not yet set up fits none.
        .byte 0
.if tube
own_top:                        ; The page at which BASIC's memory ends.
        .byte 0
.else
unsafe_filing_system:           ; The lowest-numbered one that may want memory that Talkback has taken.
        .byte 255
.endif

; The first few variables take a page of their own: on a Second Processor one that nothing uses, and on
; a Model B that of the user-defined characters, which MODE 7 lacks. On a Master that one is Econet's.
first_variables_at:
.if tube
        .word $300
.else
        .word $c00
.endif
room:   .dword most_room        ; The most bytes that a character may take.

; The working room ends at the floor, unless there is idle memory for it. It holds the draft, the swaps, the
; other variables, the stack and the notes. On a Second Processor it holds only the variables.
.alias working_start $10000-working_room
.if tube
.alias draft_start movable_buffers+notes_room
.alias heap_start working_start
.alias stack_start stack_size&255  ; set_up supplies the page.
.alias notes_start movable_buffers
.else
.alias draft_start working_start
.alias heap_start working_start+draft_room+swap_room
.alias stack_start $10000-notes_room
.alias notes_start stack_start
.endif
draft_at:
        .word draft_start
swaps_at:                       ; Records, ended by two end marks.
        .word draft_start+draft_room
swaps_limit:
        .word draft_start+draft_room+swap_room-4
notes_at:
        .word notes_start
heap_at:                        ; BASIC keeps these two side by side as well.
        .word heap_start
stack_at:
        .word stack_start

empty_bounds:
.if tube
        .word lower_size, lower_size, stack_start, stack_start
.else
        .word lower_size, lower_size, lower_size, lower_size
.endif

; For each part from 1. The first is the floor, on which the lower parts and the characters stand.
part_starts:
floor:  .invoke starts_of_parts
part_lengths:
        .invoke lengths_of_parts
.if not tape
part_distances:                 ; From the end of the file that holds the small parts, or 0 to read nothing.
        .invoke distances_of_parts
.endif
