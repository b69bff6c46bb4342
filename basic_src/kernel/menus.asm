; The menus part is all BASIC.
