REM Opening a character's or a part's file, and reading it byte by byte.

#const open_to_read = &40
REM This is no PROC, because on disc the core has no use for it.
#macro read_from_file(address,size) : !target=address : !count=size : Y%=file% : CALL read_bytes

REM Gives: file%, which is 0 if there is no such file.
DEF PROCopen_only(text$)
  $file_name=text$
  REM With another file open, such as a *SPOOL, DFS would use memory that Talkback has taken.
  CLOSE#0
  file_open%=TRUE
  REM The only OPENIN token that BASIC I knows asks later BASICs for leave to write, which a file may refuse.
  file%=FNos(osfind,open_to_read,file_name)
ENDPROC
