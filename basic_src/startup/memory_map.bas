REM Places BASIC's variables and its stack. The editor and the characters lie above HIMEM, so they outlast
REM END, an edit and BREAK. Only PAGE and the filing system matter, so GOTO 100 finds them where RUN did.

LOMEM=PAGE+main_room
HIMEM=PAGE+program_room

#if variables_fit_dfs
REM This PAGE, with DFS in use, means that DFS alone has the memory below it. The variables go in its
REM buffers for a third, fourth and fifth open file. Talkback opens only one.
#const dfs_number = 4
A%=0
Y%=0
IF PAGE=dfs_page AND (USR(osargs) AND 255)=dfs_number THEN LOMEM=dfs_buffers : HIMEM=HIMEM-variables_room
#endif
