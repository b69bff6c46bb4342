; The words that forgiving ears and more marks need. The build takes its lists from the Python engine.

pattern_tables:
respellings:
        .invoke respelling_swaps
        .byte end_mark
clause_words:
        .invoke clause_starts
letters_before_es:
        .byte "hosx"
oops_name:
        .byte "oops", cr
