REM What a person types, and Talkback's own answers to a serious or a sad line. Such a line is not shown
REM or printed, and nothing that a character goes by is touched. A sad one waits in reply while held%.

#macro return_is_down = INKEY(-74)

REM Takes a line from you. Gives TRUE, with the line in reply, if the characters are to hear it.
DEF FNyou_speak
  $entry=""
  PROCprompt($person+~", type a line",max_line,as_private)
  REPEAT
    key%=GET
    IF key%<>cr THEN held%=FALSE
    IF key%=up_key THEN PROCwhy : CALL draw_line
    A%=key%
    CALL line_key
  UNTIL key%=cr
  IF ?entry=cr THEN =FNsend(held%)
  $reply=$entry
  CALL check_care
  IF ?fault=0 THEN =FNsend(TRUE)

  held%=?fault=sad_concern
  $shown=~"{key}{row}{serious_answer}"+$helpline
  IF held% THEN $shown=~"{key}{row}{sad_answer}"
  PROCshow_line
  REM A RETURN that is held repeats, which would send a sad line or pass over the answer.
  IF return_is_down THEN REPEAT UNTIL NOT return_is_down : *FX21
  IF kind%<>watching THEN =FALSE
  REM Or the two characters would carry on, and scroll the answer away.
  PROCfoot(~"Press a key to continue")
=FNsend(held% AND GET=cr)

REM Says your line if it is to be heard, and gives whether it is. Either way it is no longer held.
DEF FNsend(number%)
  held%=FALSE
  IF number% THEN PROCspeak($person,white)
=number%
