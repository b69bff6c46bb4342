; The kernel's variables and buffers. They follow its code and are not part of its file.

.alias swap_room 336
.alias line_room max_line+1
.alias note_size max_name+1
.alias notes_size note_size*[max_flags+1]

.data workspace
.org kernel_end
.space swap_table swap_room     ; Records, ended by two end marks.

; These two outlast END and BREAK. They lie low because BASIC's stack spoils the top page after BREAK.
.space status 2                 ; For A and B: absent, saved or changed.
.space room 4                   ; The most bytes that a character may take.
.alias absent 0
.alias saved 1
.alias changed 2

.space side 1                   ; 0 while character is A, 1 for B.
.space unsealed 2               ; A character whose checksum is out of date; 0 if there is none.
.space claimed 1
.space owners_settings setting_count
.space dictionary 4             ; Where the program keeps the pairs that packed codes stand for.
.space old_size 1
.space new_size 1

.space scripted 1               ; Not 0 while the speaker is scripted.
.space pair_count 1
.space choices 1
.space turn_offset 1
.space answer_pair 1            ; The pair that gave the reply, from 1; or by_starter.
.space line_end 1               ; The place of the heard line's carriage return.
.space has_lower_case 1
.space match_start 1            ; The places where the words that were found start, and after they end.
.space match_end 1
.space tail_start 1
.space tail_end 1
.space swap_limit 1
.space reply_length 1           ; Kept here while a memory is composed.
.space passes_left 1
.space passed_from 1            ; The place in reply of the words after a >, or 0.
.space captures 3*[max_captures+1]
.alias capture_starts captures-1
.alias capture_ends capture_starts+max_captures+1 ; 0 for a gap that nothing has closed.
.alias capture_places capture_ends+max_captures+1
.space reheard max_line+1       ; The line as respelt or passed on. Why? shows it, so it outlasts the reply.
.space out_limit 1
.space mark 1
.space fault_mark 1
.space fault_place 1
.space delimiter 1
.space in_keyword 1
.space last_answer 2
.space name note_size
.space listener max_player_name+1
.space person max_player_name+1 ; The name given for this dialogue: the owner of what is remembered.
.space theirs 1                 ; Top bit set: the memory reached is another person's.
.space tube_notes notes_size*2*tube
.alias notes [tube*tube_notes]+[[1-tube]*$900] ; For A and B: the topic's name, then the names of the flags that are on.
.space pair_states max_pairs+1  ; The spare one is the last answer before there has been any.

.space key_text max_keyword+1
.space before_response 1
.space response_text max_response+1
.space before_reply 1
.space reply max_line+2
.space last_lines line_room*2   ; The last line of each of the two who take turns.
.space extra_line line_room     ; The line before the last one, or the line of somebody joining in.
.space folded max_line+2        ; The heard line in lower case, from place 1.
.space chain max_line+2         ; For each place where a Keyword could start, the next with a like letter.
.space first_places 32          ; The start of each of those chains.
.space tube_draft line_room*tube
.alias draft [tube*tube_draft]+[[1-tube]*$c00] ; What ESCAPE last abandoned half typed.
.space tube_swap_at [max_line+2]*tube
.alias swap_at [tube*tube_swap_at]+[[1-tube]*$a00] ; The swap that starts at each place. Live during a reply.
.alias swaps_marked swap_at     ; Place 0: not 0 once the rest is filled in.
.space group_places max_pairs+1 ; How far each group has been searched. Live during a reply.
.space before_tail 1
.space tail max_line+2
workspace_end:

; Buffers that are idle between replies have second jobs.
.alias entry folded+1           ; What is being typed or tidied.
.alias unpacked chain           ; What is being shown, written out in full.
.alias shown chain+unpack_lead  ; The same as BASIC gives it, with its packed codes.
.alias trial_record chain
.alias header tail
.alias file_name tail+header_size+1
.alias file_names key_text      ; The Load page's list, which runs on to the end of last_lines.
.alias file_block extra_line
.alias kept last_lines+line_room ; Text that BASIC sets aside.
