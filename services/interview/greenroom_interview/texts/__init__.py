"""What the service says to candidates, in each language."""

from greenroom_common.text.catalogue import Catalogue

_CATALOGUE = Catalogue(__name__)
look_up, say = _CATALOGUE.look_up, _CATALOGUE.say
