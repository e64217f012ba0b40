"""Hosting from one's own computer: the address for phones, the tunnel and their controls."""
