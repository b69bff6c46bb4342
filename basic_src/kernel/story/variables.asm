; A story's variables. A story has no pairs, so it borrows the zero page with which those are searched.

.alias frame anchor             ; Where the present page lies in memory.
.alias next_place_read pair     ; In that page; or 0 if the page is finished.
.alias dictionary own_line      ; Where page 0 lies.
.alias remembered record        ; See point_at_memories.
.alias word_buffer group_places ; The word that is next to be shown.

.alias most_frames 32
.alias story_variables_size cells_size+[4*most_frames]+54
.alias story_variables story_start-story_variables_size

; They lie below the part, so that its checksum stays right.
.data in_a_story
.org story_variables
.space cells cells_size

; A frame is 256 bytes of free memory that can hold a page. The first few each keep the page of their own
; number for good, and the rest take turns. The progress part sets all of these, as far as memory_mask.
.space frame_lows most_frames   ; The address of each.
.space frame_highs most_frames
.space held_lows most_frames    ; The number of the page that each holds.
.space held_highs most_frames   ; 255 for none.
.space frame_count 1
.space pinned_count 1
.space last_filled 1
.space memories_at 2            ; A page of free memory. The flags follow it.
.space story_seed 2
.space story_name max_name+1
.space progress_mask 1          ; 255 if this dialogue's progress is kept; otherwise 0.
.space memory_mask 1            ; The same for its memories.

.space locked_frame 1           ; The high byte of the frame whose phrase is being matched.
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
