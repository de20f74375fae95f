"""A view as a picture. This is what a worker process runs."""

import io
from collections.abc import Mapping

from bot.views.maps import grid_picture, regions_picture, words
from bot.views.maps.view import GridView, MapView
from bot.views.reply import Picture


def draw(view: MapView, stored: Mapping[str, bytes]) -> Picture:
    """`stored` has the view's pictures by id. It does without any that is missing."""
    image = grid_picture.draw(view, stored) if isinstance(view, GridView) else regions_picture.draw(view, stored)
    out = io.BytesIO()
    if isinstance(view, GridView) and view.terrain.picture in stored:  # as PNG it would take megabytes
        image.save(out, "JPEG", quality=85, subsampling=0)
        return Picture("map.jpg", out.getvalue(), words.alt_text(view))
    image.save(out, "PNG", compress_level=2)
    return Picture("map.png", out.getvalue(), words.alt_text(view))
