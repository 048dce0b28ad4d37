"""Scripts that put Skerry on a machine, real or emulated."""
