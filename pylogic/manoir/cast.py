"""Who and what a mystery is made of, under the names that the player sees."""

from typing import NamedTuple

SUSPECTS = ("Madame Roussel", "Docteur Varenne", "Capitaine Lenoir", "Mademoiselle Sorel", "Monsieur Dumas")
PRESENT = SUSPECTS[:3]
OBJECTS = ("Clé ancienne", "Bougeoir d’argent", "Lettre brûlée", "Dague de collection", "Flacon violet")

# Three rows of three, from the back of the manor to its front door.
ROOMS = (
    *("Cave", "Cuisine", "Serre"),
    *("Bibliothèque", "Hall", "Galerie"),
    *("Bureau", "Salon rouge", "Observatoire"),
)
HALL = "Hall"


class Trio(NamedTuple):
    """The answer to a mystery, or an accusation."""

    suspect: str
    room: str
    object: str
