; A story's variables. A story has no pairs, so it borrows the zero page with which those are searched.

.alias frame anchor             ; Where the present page lies in memory. Its low byte is 0.
.alias next_place_read pair     ; In that page; or 0 if the page is finished.
.alias dictionary own_line      ; Where page 0 lies.
.alias word_buffer group_places ; The word that is next to be shown.

.alias most_frames 40
.alias story_variables_size progress_size+[3*most_frames]+48
.alias story_variables story_start-story_variables_size

; They lie below the part, so that its checksum stays right.
.data in_a_story
.org story_variables
.space progress progress_size   ; The story's head has a copy, as it was after the last whole reply.
.alias cells progress+at_cells
.alias remembered progress+at_remembered

; A frame is 256 bytes of free memory that can hold a page. The first few each keep the page of their own
; number for good, and the rest take turns. progress/frames.bas sets these.
.space frame_addresses most_frames ; High bytes.
.space frame_lows most_frames   ; The number of the page that each holds.
.space frame_highs most_frames  ; 255 for none.
.space frame_count 1
.space pinned_count 1
.space most_kept 1              ; Of the present room's or topic's pages.
.space last_filled 1
.space story_seed 2
.space story_name max_name+1
.space memory_mask 1            ; 0 for a guest, whose memories are not kept; otherwise 255.

.space dice 4                   ; BASIC's RND.
.space page_number 2            ; The present page.
.space new_page 2               ; Where visit is to go.
.space stack_mark 1             ; For LEAVE.
.space instruction 1
.space loop_body 2              ; The routine for each thing; or 0 while a thing is being named.

.space ink 1
.space is_printing 1
.space unshown 1                ; Not 0 while words are only kept; negative while they are for a memory.
.space said_length 1            ; Of the reply, while a memory is composed.
.space buffered 1               ; The length of the word in word_buffer.
.space spaced 1                 ; 1 if a space goes before the word; otherwise 0.
.space row_length 1
.space rows_left 1              ; Before a key must be pressed.
.space read_block 13            ; For OSGBPB.
.checkpc story_start
