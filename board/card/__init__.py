"""Card images for the Raspberry Pi."""
