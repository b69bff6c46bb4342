REM Asks for new text. Gives: entry, tidied.
DEF PROCask(text$,limit%)
  $entry=""
  PROCprompt(text$,limit%,as_text)
  PROCtype
ENDPROC
