"""Trizbort maps: two readers give a `Drawing`, which `conversion` writes out as a world."""
