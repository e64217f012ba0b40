"""Certificates, for the tests' own TLS servers."""

import subprocess

from tests.support.programs import find_program


def self_signed(folder, name="game.test"):
    """Give the paths of a certificate for `name` and 127.0.0.1, and of its key."""
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    if not certificate.exists():
        command = [
            find_program("openssl"),
            *("req", "-x509", "-nodes", "-days", "2", "-subj", f"/CN={name}"),
            *("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"),
            *("-addext", f"subjectAltName=DNS:{name},IP:127.0.0.1"),
            *("-keyout", key, "-out", certificate),
        ]
        subprocess.run(command, check=True, capture_output=True)
    return certificate, key


def from_private_authority(folder):
    """Give the paths of a certificate for 127.0.0.1, of its key, and of its authority's.

    As with most home-made authorities, this one has no key-usage extension.
    """
    (folder / "authority").mkdir()
    authority, authority_key = self_signed(folder / "authority", "authority.test")
    certificate, key = folder / "issued.pem", folder / "issued-key.pem"
    command = [
        find_program("openssl"),
        *("req", "-x509", "-nodes", "-days", "2", "-subj", "/CN=store.test"),
        *("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"),
        *("-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=CA:FALSE"),
        *("-CA", authority, "-CAkey", authority_key, "-keyout", key, "-out", certificate),
    ]
    subprocess.run(command, check=True, capture_output=True)
    return certificate, key, authority
