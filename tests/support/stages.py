"""The campaign's stages, in order."""

STAGES = [f"{theatre}-{number}" for theatre in ("sea", "air", "land") for number in range(1, 5)]
