; Carrying out a story's routines, an instruction at a time.

; BASIC. Opens a dialogue: readies the cells, and does the story's start or goes back to its room.
; In:     dice.
; Out:    the cells.
; Spoils: everything.
open_story:
        lda #<first_routine
        ldy #>first_routine
        bne start_routine       ; Always.

; BASIC. Does one of the story's routines, unless it has no such routine or the line has been answered.
; In:     A = the cell that holds its address; what hear_line gives.
; Out:    the cells.
; Spoils: everything.
try_routine:
        ldy cells+cell_answered
        bne routine_done
        tax
        lda spoilt_link
        sta string_buffer_end
        lda cells,x
        ldy cells+1,x
start_routine:
        tsx
        stx stack_mark
        ldx #0
        stx loop_body+1
        stx page_number         ; The page to come back to is one that is always in memory.
        stx page_number+1
        beq visit               ; Always.

; Obeys RUN.
run_step:
        jsr next_byte_read
        tax
        lda cells,x
        ldy cells+1,x
        ldx #obeying
        beq visit               ; Always.

; Obeys ANSWER_WITH.
answer_step:
        ldx #for_an_answer
        bne visit_next          ; Always.

; Obeys CALL.
call_step:
        ldx #obeying
        ; Falls through.

; As visit, for the address that comes next in the story.
visit_next:
        jsr next_byte_read
        pha
        jsr next_byte_read
        tay
        pla
        ; Falls through.

; Goes to an address, has a worker read what is there, and comes back. An address of 0 does nothing.
; In:     A and Y = the address; X = the worker's place in workers.
; Out:    whatever the worker gives, but for the registers.
; Spoils: A, X, Y, and whatever the worker spoils.
visit:
        sta new_page
        tya
        and #alignment-1
        sta new_page+1
        tya
        and #256-alignment
        ; Falls through.

; As visit, but takes: new_page, and A = the place in it.
visit_place:
        beq routine_done
        tay
        lda next_place_read
        pha
        lda page_number
        pha
        lda page_number+1
        pha
        sty next_place_read
        lda new_page
        sta page_number
        lda new_page+1
        sta page_number+1
        jsr find_page
        jsr start_worker
        pla
        sta page_number+1
        pla
        sta page_number
        pla
        sta next_place_read
        jmp find_page

; The worker for ANSWER_WITH. The caller's page may have gone, and this spares reading it again only to leave.
obey_and_leave:
        jsr obey
        ; Falls through.

; Obeys LEAVE_IF_ANSWERED.
leave_if_answered:
        lda cells+cell_answered
        beq routine_done
        ; Falls through.

; Obeys LEAVE, by returning straight to BASIC.
leave_step:
        ldx stack_mark
        txs
routine_done:
        rts

; The worker that obeys instructions, as far as RETURN.
obey:
        jsr next_byte_read
        beq routine_done
        sta instruction
        asl                     ; This drops jump_if_true.
        tax
        jsr start_worker
        jmp obey

; Jumps to a worker.
; In:     X = its place in workers.
start_worker:
        lda workers+1,x
        pha
        lda workers,x
        pha
        rts

; Ends a test, by taking or passing over the jump that follows it.
; In:     carry set if the test holds; instruction.
; Out:    the place that is read next.
; Spoils: A, X, Y.
end_test:
        ror
        eor instruction
        bpl jump_step
        jmp read_two_bytes

; Obeys JUMP.
jump_step:
        jsr read_two_bytes
        sta next_place_read
        txa
        beq routine_done
        jmp pass_pages

; Each less one, for rts. After the first come the instructions, in the order of Op in layout.py. Each of
; those reads its own operands, and may spoil anything but the line's index and the captures.
.alias obeying 0
workers:
        .word obey-1, leave_step-1, leave_if_answered-1, jump_step-1, call_step-1, answer_step-1
        .word run_step-1
        .word poke_step-1, put_step-1, set_flag_step-1, clear_flag_step-1, store_step-1
        .word say_step-1, text_step-1, say_heard-1, say_memory-1, say_sum-1, say_you-1, say_it-1
        .word open_memory-1, remember_step-1, queue_step-1, forget_step-1
        .word name_thing-1, each_thing-1, search_step-1
        .word is_test-1, flag_test-1, memory_test-1, compare_test-1, phrases_test-1, words_test-1
things_worker:
        .word go_through_things-1
index_worker:
        .word go_through_index-1
words_worker:
        .word go_through_words-1
name_worker:
        .word say_next_field-1
answer_worker:
        .word obey_and_leave-1
.alias for_an_answer answer_worker-workers
.alias for_things things_worker-workers
.alias for_an_index index_worker-workers
.alias for_a_group words_worker-workers
.alias for_a_name name_worker-workers
