REM What Save and the editor do with a story.

#const to_edit = 0
#const to_save = 1

DEF PROCstory_request(number%)
  IF number%=to_save THEN PROCsave_progress
  PROCpage(~"Create/alter")
  PROCfail(~"Stories are changed on a bigger computer.")
