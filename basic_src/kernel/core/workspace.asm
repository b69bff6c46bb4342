; The kernel's variables and buffers, which are in none of its files. Each area is declared once for each
; phase that uses it, and .checkpc fails the build if a phase outgrows its area.

.alias swap_room 336
.alias line_room max_line+1
.alias fields_size max_keyword+max_response+3
.alias notes_size note_size*[max_flags+1]

; ---- The movable buffers, which map.asm places. The notes are the topic's name and then
; the names of the flags that are on, for A and for B. The draft is what ESCAPE last abandoned half typed.
.alias notes_room notes_size*2
.alias draft_room max_response+1 ; Only a dialogue's lines are longer, and no draft is kept of those.
.alias movable_size notes_room+swap_room+draft_room
.alias movable_room [1-tube]*movable_size ; What they take from BASIC's working room.

; ---- Above the core. set_up.asm is loaded over these two.
; A DATA line that is too long for entry runs on into reply, which is idle while the swaps are read.
.data workspace
.org core_end
.space folded max_line+2        ; The heard line in lower case, from place 1.
.alias entry folded+1           ; Between replies: what is being typed or tidied.
.space before_reply 1
.space reply max_line+2
reply_area_end:

; ---- These outlast END and BREAK. The tail keeps them from BASIC's stack, which then starts at the top.
.space last_run 4               ; The build and the floor that the next few were set for.
.space pending 1                ; The committed change, or 0. journal.asm has its bits.
.space status 2                 ; For A and B: absent, saved or changed.
.space unsealed 2               ; For A and B: not 0 while the checksum is out of date.
.alias absent 0
.alias saved 1
.alias changed 2
.space edit_number 1
.space bounds bounds_size
.space new_bounds bounds_size
.if tube
.space fields fields_size
.endif
.space places_mark 1            ; in_use, unless the next start is to have no characters.
.alias in_use 90

.space before_tail 1
.space tail max_line+2
tail_area_end:
.if tube
.space movable_buffers movable_size
.endif
high_buffers_end:

; ---- Page &5 holds BASIC's stacks for FOR, REPEAT and GOSUB. In every version this much of the first is
; idle while no more than four loops are open.
.data beyond_the_for_loops
.org $564
.space journal plan_size        ; The committed change starts here. It has to outlast BREAK.
.space pages_moved 1
.space next_pages_moved 1
.space bytes_moved 1
.space swaps_sum 4              ; Of the program and the swap table, when the table was read from it.
.space filing_system 1          ; Its number, which cannot change while the program runs.
.space claimed 1
.space owners_settings setting_count
.space fault_mark 1
.space fault_place 1
.space book_name book_file_letters+2 ; The open book, and what its header says.
.space book_handle 1
.space books_version 1
.space book_seed 1
.space names_column 1
.space index_mask 3
.space sifted_below 1           ; A word of fewer letters is sifted before the index is read.
.space index_size 3
.space book_lows max_captures+1
.alias capture_book_lows book_lows-1 ; The rest of the address whose page is in capture_books.
.checkpc $5a4

.data gosub_stack               ; There is no GOSUB.
.org $5cc
.space new_header header_size
.space ceiling 2                ; The address of the lowest part that the dialogue uses.
.space last_answer 2
.space listener max_player_name+1
.space person max_player_name+1 ; The name given for this dialogue: the owner of what is remembered.
.checkpc $600

; ---- The sound envelopes, and pages &9 and &A, which are the tape's and the serial port's. No dialogue
; opens a tape file, and claim_machine keeps the serial port out.
; A Second Processor has no such pages, and uses the top of memory.
.if tube
.alias lines_area high_buffers_end
.alias lines_area_end dialogue_end
.alias workspace_end dialogue_end
.else
.alias lines_area $8c0
.alias lines_area_end $b00
.alias workspace_end high_buffers_end
.endif

.data in_a_dialogue
.org lines_area
.space last_lines line_room*2   ; The last line of each of the two who take turns.
.space extra_line line_room     ; The line before the last one, or the line of somebody joining in.
.space capture_rows 3*[max_captures+1] ; During a reply: where each capture's row lies in its book.
.if tube
.space group_places max_pairs+1 ; During a reply: how far each group has been searched.
.space pair_states max_pairs+1  ; The spare one is the last answer before there has been any.
.else
.space fields max_keyword+max_memory+4 ; All that a reply uses. The editor's run on.
.space group_places max_pairs+1
.endif
dialogue_end:
.checkpc lines_area_end

; A record's fields, while it is edited or stored. No tape is read meanwhile.
.data in_a_change
.org fields
.space key_text max_keyword+1
.space before_response 1
.space response_text max_response+1
.checkpc lines_area_end

.if not tube
.data tape_files                ; The headers of open tape files, of which a dialogue has none.
.org $380
.space pair_states max_pairs+1
.checkpc $3b2
.endif

.if not tape
.data on_the_load_page          ; Only a disc has a list.
.org lines_area
.space file_names [most_files+1]*[max_name+1]
.checkpc lines_area_end
.endif

.data on_other_pages
.org lines_area
.space kept max_response+1      ; Text that BASIC sets aside.
.checkpc lines_area+$100        ; Clear of the page that a tape search spoils.

; ---- Page &6, where BASIC builds each string, and page &7, where it reads typed commands, which is idle
; while a program runs. CALL clears the first and last bytes of page &6.
.alias string_buffer $601
.alias string_buffer_end $6ff
.alias command_buffer $700
.alias command_buffer_end $800

.data in_a_reply                ; A reply uses no string. The first after it may be a copy of reheard.
.org string_buffer
.space reheard max_line+1       ; The line as respelt or passed on.
.space chain max_line+2         ; For each place where a Keyword could start, the next with a like letter.
.space spoilt_link 1            ; A copy of the byte of chain that CALL clears.
.space first_places 32          ; The start of each of those chains.
.space swap_at max_line+2       ; The swap that starts at each place.
.alias swap_at_holds swap_at    ; Place 0: 0 for nothing yet, marked_swaps, or whose findings it holds.
.alias marked_swaps 255
.alias findings swap_at         ; See books/findings.asm. They last until a tail is wanted.
.space findings_column 1
.space captures 4*[max_captures+1]
.alias capture_starts captures-1
.alias capture_ends capture_starts+max_captures+1 ; 0 for a gap that nothing has closed.
.alias capture_places capture_ends+max_captures+1
.alias capture_books capture_places+max_captures+1 ; The page of its book's definition, or 0.
.checkpc command_buffer_end

.data before_showing            ; From $shown= to CALL show, with no other string between.
.org string_buffer
.space shown most_shown+1       ; The text with its packed codes. BASIC copies its last byte first.
.checkpc string_buffer_end

.data while_showing             ; Nothing is shown during a reply.
.org command_buffer
.space unpacked most_shown+1    ; What is being shown, written out in full.
.checkpc command_buffer_end

.data while_checking_marks      ; That is one call, which shows nothing.
.org command_buffer
.space trial_record record_overhead+max_keyword+max_response+1
.checkpc command_buffer_end

; ---- The tail is idle except in a reply.
.data while_filing
.org tail
.space header header_size+1
.space file_name 20
.space file_block 32            ; A control block, or a command.
.checkpc tail_area_end
