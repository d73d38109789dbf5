"""The dice of the table game. Each word is one die, and q stands for its Qu face."""

import math
import random

from boggle_edu.errors import InputError

DICE = {
    "classic": """
        aaciot abilty abjmoq acdemp acelrs adenvz ahmors biforx
        denosw dknotu eefhiy egintv egkluy ehinps elpstu gilruw
    """,
    "new": """
        aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy
        distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz
    """,
    "big": """
        aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz
        ccenst ceiilt ceilpt ceipst ddhnot dhhlor dhlnor dhlnor eiiitt
        emottt ensssu fiprsy gorrvw iprrry nootuw ooottu
    """,
}


def shake(dice: str, seed: int | None) -> list[list[str]]:
    """The rows of a square tray of `dice`, each showing one face."""
    if dice not in DICE:
        raise InputError(f"There are no {dice!r} dice. Choose from {list(DICE)}.")
    chance = random.Random(seed)
    tray = DICE[dice].split()
    chance.shuffle(tray)
    tiles = [chance.choice(die).replace("q", "qu") for die in tray]
    side = math.isqrt(len(tiles))
    return [tiles[row * side : (row + 1) * side] for row in range(side)]
