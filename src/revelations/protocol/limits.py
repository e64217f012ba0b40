"""The numbers that the server enforces and the client shows.

Every public upper-case name here, imported ones too, is copied to `client/generated/constants.js`.
"""

from revelations.rules.board import SLOTS as SLOTS
from revelations.rules.game import MAX_PLAYERS as MAX_PLAYERS
from revelations.rules.score import ROUNDS as ROUNDS

# In a room. Texts are counted in visible characters.
MAX_NAME = 24
MAX_LINE = 140
MAX_WRITTEN = 300
MAX_DECKS = 4

# In a deck
MAX_TITLE = 60
MAX_SITUATIONS = 5000
MAX_CHARACTERS = 300
MAX_FILE_BYTES = 2 * 1024 * 1024
