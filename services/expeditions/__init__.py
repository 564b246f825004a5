"""Expeditions, and the champion who grows by them."""

from services.expeditions.growth import NEW_CAREER, Career, News, grant_trophy, read_career
from services.expeditions.runs import Expeditions, Scene
from storage.expeditions import Outing

__all__ = ["NEW_CAREER", "Career", "Expeditions", "News", "Outing", "Scene", "grant_trophy", "read_career"]
