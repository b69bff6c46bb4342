; The progress part is all BASIC.
