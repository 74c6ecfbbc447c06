uint pattern(uint index) { return STRIPES ? index % 2 : 1; }
