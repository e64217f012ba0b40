"""What the fork server loads once, so that the servers forked from it need not."""

import gc

import revelations.cli.announcing
import revelations.server.app
import revelations.store.redis.store  # noqa: F401
from revelations.decks.builtin import built_in_editions

built_in_editions()
# A collection would touch these objects, and so copy their memory into each fork.
gc.freeze()
