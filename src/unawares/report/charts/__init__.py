"""Charts.

`plan` decides what a result's chart shows, `layout` turns that into boxes, lines and text for a
width, and `svg` or `png` paints those. Only `png` loads matplotlib.
"""
