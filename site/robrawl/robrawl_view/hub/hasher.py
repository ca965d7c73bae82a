"""Password hashing by the browser's WebCrypto."""

from typing import Any

from lanterne_stage.browser import js, to_js
from robrawl.hub.refusal import RefusedError

SALT_BYTES = 16
HASH_BITS = 256


class WebCryptoHasher:
    def new_salt(self) -> bytes:
        return bytes(js.crypto.getRandomValues(js.Uint8Array.new(SALT_BYTES)).to_bytes())

    async def digest(self, password: bytes, salt: bytes, rounds: int) -> bytes:
        if not js.isSecureContext:
            raise RefusedError("Les comptes demandent une adresse en https. Tu peux jouer sans compte.")
        subtle: Any = js.crypto.subtle
        key = await subtle.importKey("raw", to_js(password), "PBKDF2", False, to_js(["deriveBits"]))
        method = to_js({"name": "PBKDF2", "hash": "SHA-256", "salt": salt, "iterations": rounds})
        return bytes((await subtle.deriveBits(method, key, HASH_BITS)).to_bytes())
