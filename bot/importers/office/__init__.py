"""The containers of office documents: which kind a file is, and whether it is safe to open."""
